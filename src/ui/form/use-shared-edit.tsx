import { useEffect, useRef, useState } from 'react';
import {
  type FieldPathByValue,
  type FieldValues,
  get,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';

import type { Option } from '../controls/select';
import { ConflictDialog, type ConflictDialogProps } from '../dialog/conflict-dialog';
import { SubmitStopped } from './form';

interface SharedField<Input extends FieldValues> {
  name: FieldPathByValue<Input, string>;
  label: string;
  options?: Option[];
  /** What the server makes of a typed value, if that is more than trimming it. */
  tidy?: (typed: string) => string | undefined;
  /** Where both changes can last, so that nobody is asked. */
  merge?: (base: string, mine: string, theirs: string) => string;
}

export interface SharedEdit<Input extends FieldValues> {
  /** What the form was given. */
  values: Input;
  /** The same, fresh from the server. */
  reread: () => Promise<Input>;
  /** Switches need no entry: two people who flip one agree. */
  fields: SharedField<Input>[];
}

/**
 * For a record that a colleague may be editing too. Given to the form, `beforeSubmit` takes over
 * their changes to untouched fields, and asks whose value to keep where both changed one.
 */
export function useSharedEdit<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  { values, reread, fields }: SharedEdit<Input>,
) {
  const [question, setQuestion] = useState<ConflictDialogProps>();
  /** By field, the values that are no news: the one the edit began from, and those sent since. */
  const known = useRef(new Map<string, string[]>());
  const { dirtyFields, defaultValues } = useFormState({ control: form.control });
  useEffect(() => {
    for (const { name } of fields) {
      if (!get(dirtyFields, name))
        known.current.set(
          name,
          [defaultValues, values].map((source) => String(get(source, name))),
        );
    }
  });

  async function beforeSubmit(): Promise<void> {
    const fresh = await reread();
    const edits = fields
      .filter(({ name }) => form.getFieldState(name).isDirty && get(fresh, name) !== undefined)
      .map((field) => ({
        ...field,
        mine: String(form.getValues(field.name)),
        theirs: String(get(fresh, field.name)),
      }));
    const conflicts = edits.filter(
      ({ name, mine, theirs, tidy, merge }) =>
        !merge && ![mine, tidy?.(mine), ...(known.current.get(name) ?? [])].includes(theirs),
    );

    const yielded =
      conflicts.length > 0
        ? await new Promise<string[] | undefined>((onAnswer) =>
            setQuestion({ conflicts, onAnswer }),
          )
        : [];
    setQuestion(undefined);
    if (!yielded) throw new SubmitStopped();

    form.reset(fresh, { keepDirtyValues: true });
    for (const { name, mine, theirs, tidy, merge } of edits) {
      const [base = theirs] = known.current.get(name) ?? [];
      if (merge)
        form.reset(
          { ...form.getValues(), [name]: merge(base, mine, theirs) },
          { keepDefaultValues: true, keepDirtyValues: false },
        );
      known.current.set(name, [theirs, mine, tidy?.(mine) ?? mine.trim()]);
      if (yielded.includes(name)) form.resetField(name);
    }
    // The record may have changed again while the question was open.
    if (conflicts.length > 0) return beforeSubmit();
  }

  return { beforeSubmit, dialog: question && <ConflictDialog {...question} /> };
}
