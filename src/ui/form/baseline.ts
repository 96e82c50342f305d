// A form's baseline is the saved values that its input is compared with. Only this file moves it.
import { dequal } from 'dequal';
import { useEffect, useRef, useState } from 'react';
import {
  type FieldValues,
  get,
  type Path,
  type PathValue,
  useForm,
  type UseFormProps,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';

/** A form whose baseline follows `values`. Untouched fields update with them, and edited ones stay. */
export function useFormWithBaseline<Input extends FieldValues, Output>(
  values: Input,
  options: UseFormProps<Input, unknown, Output>,
) {
  const [baseline, setBaseline] = useState(values);
  const form = useForm({
    ...options,
    values: baseline,
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
  // A save refetches the record. Wait with it until `markSaved` has seen what was typed meanwhile.
  if (!form.formState.isSubmitting && !dequal(values, baseline)) setBaseline(values);
  return form;
}

export function useHasChanges<Input extends FieldValues, Output>({
  control,
}: UseFormReturn<Input, unknown, Output>) {
  // Unlike `isDirty`, this stays right when the baseline moves.
  return Object.values(useFormState({ control }).dirtyFields).some(Boolean);
}

/** Moves the baseline to what was sent, or keeps it empty. Gives false if more was typed during the save. */
export function markSaved<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  sent: Input,
  clears: boolean | undefined,
) {
  const typed = form.getValues();
  form.reset(clears ? undefined : sent, { keepDirtyValues: false });
  if (dequal(typed, sent)) return true;
  form.reset(typed, { keepDirtyValues: false, keepDefaultValues: true });
  return false;
}

export function markFieldSaved<Input extends FieldValues, Output, Name extends Path<Input>>(
  form: UseFormReturn<Input, unknown, Output>,
  name: Name,
  sent: PathValue<Input, Name>,
) {
  const typed = form.getValues(name);
  form.resetField(name, { defaultValue: sent });
  if (typed !== sent) form.setValue(name, typed, { shouldDirty: true });
}

/** Puts one field, or all of them, back to the baseline. */
export function discardChanges<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  name?: Path<Input>,
) {
  if (name) form.resetField(name);
  else form.reset(undefined, { keepDirtyValues: false, keepErrors: false });
}

/** Moves the baseline to a fresh read. Edited fields keep their input, or take their `merged` value. */
export function rebase<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  fresh: Input,
  merged: [Path<Input>, string][],
) {
  form.reset(fresh, { keepDirtyValues: true });
  for (const [name, value] of merged)
    form.reset(
      { ...form.getValues(), [name]: value },
      { keepDefaultValues: true, keepDirtyValues: false },
    );
}

/** By field, the baseline at the moment its edit began, since the baseline moves on under an edit. */
export function useEditOrigins<Input extends FieldValues, Output>(
  { control }: UseFormReturn<Input, unknown, Output>,
  values: Input,
  names: Path<Input>[],
) {
  const origins = useRef(new Map<string, string[]>());
  const { dirtyFields, defaultValues } = useFormState({ control });
  useEffect(() => {
    // After a save the two may differ, where the server tidied the text.
    for (const name of names.filter((name) => !get(dirtyFields, name)))
      origins.current.set(name, [String(get(defaultValues, name)), String(get(values, name))]);
  });
  return origins;
}
