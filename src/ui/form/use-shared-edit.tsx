import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { type FieldPathByValue, type FieldValues, get, type UseFormReturn } from 'react-hook-form';

import type { Option } from '../controls/select';
import { ConflictDialog, type ConflictDialogProps } from '../dialog/conflict-dialog';
import { discardChanges, rebase, useEditOrigins } from './baseline';
import { SubmitStopped } from './form';

interface SharedField<Input extends FieldValues> {
  name: FieldPathByValue<Input, string>;
  label: string;
  options?: Option[];
  /** How the server normalises a typed value, if it does more than trim it. */
  tidy?: (typed: string) => string | undefined;
  /** Combines both changes, so that the field never conflicts. */
  merge?: (base: string, mine: string, theirs: string) => string;
}

export interface SharedEdit<Input extends FieldValues> {
  /** The values that were given to `useSchemaForm`. */
  values: Input;
  /** Reads those values again from the server. */
  reread: (queryClient: QueryClient) => Promise<Input>;
  /** A switch needs no entry, since two changes of it cannot conflict. */
  fields: SharedField<Input>[];
}

/**
 * For a record that a colleague may be editing too. Before a save it reads the record again, takes
 * their changes to untouched fields, and asks whose value to keep where both changed a field.
 */
export function useSharedEdit<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  { values, reread, fields }: SharedEdit<Input>,
) {
  const [question, setQuestion] = useState<ConflictDialogProps>();
  const queryClient = useQueryClient();
  /** A server value that is listed here is not a colleague's change. */
  const known = useEditOrigins(
    form,
    values,
    fields.map(({ name }) => name),
  );

  async function beforeSubmit(): Promise<void> {
    const fresh = await reread(queryClient);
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

    rebase(
      form,
      fresh,
      edits.flatMap(({ name, mine, theirs, merge }) => {
        const [base = theirs] = known.current.get(name) ?? [];
        return merge ? [[name, merge(base, mine, theirs)]] : [];
      }),
    );
    for (const { name, mine, theirs, tidy } of edits) {
      known.current.set(name, [theirs, mine, tidy?.(mine) ?? mine.trim()]);
      if (yielded.includes(name)) discardChanges(form, name);
    }
    // The record may have changed again while the question was open.
    if (conflicts.length > 0) return beforeSubmit();
  }

  return { beforeSubmit, dialog: question && <ConflictDialog {...question} /> };
}
