import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { type ReactNode, type SubmitEvent, type SyntheticEvent, useRef, useState } from 'react';
import {
  type FieldValues,
  FormProvider,
  get,
  type Path,
  useFormContext,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';

import { describeFieldError } from '@/i18n/describe-failure';
import { Failure, isStale, markShown, MOST_TRIES } from '@/lib/failure';
import { useUnsavedChanges } from '@/lib/unsaved';

import { Button, type ButtonProps } from '../controls/button';
import { discardChanges, markSaved, useHasChanges } from './baseline';
import { InputLockContext } from './field';
import { SubmitResultContext } from './form-error';

export interface FormProps<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  /** Sends the values. If it rejects, the form shows why and keeps the input. */
  onSubmit: (values: Output) => unknown;
  /** From `useSharedEdit`, for a record that a colleague may be editing too. */
  sharedEdit?: { beforeSubmit: () => Promise<void>; dialog: ReactNode };
  /** Runs after the unsaved-changes guard is released, so it may navigate. */
  onSaved?: () => void;
  onFailed?: (cause: unknown) => void;
  /** Empties the form after a save, for one that adds records. */
  clearsOnSave?: boolean;
  /** Overrides the dirty state, such as when an added row is still empty. */
  isChanged?: boolean;
  /** Makes the fields read-only during a save, for a form that then closes or empties. */
  locksInput?: boolean;
  /** Whether to ask before leaving with unsaved input. A filter does not. */
  guardsInput?: boolean;
}

/** Ends a submit that has already told the user why, or that the user called off. */
export class SubmitStopped extends Error {
  /** Names what was saved before it stopped. */
  readonly savedPart: string | undefined;

  constructor(cause?: unknown, savedPart?: string) {
    super('The submit was stopped.', { cause });
    this.savedPart = savedPart;
  }
}

/** Returned by an `onSubmit` that has more to send. The form submits again, from a fresh read. */
export class PartSaved {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** Handles failures, double submits and unsaved changes for every form. */
export function Form<Input extends FieldValues, Output>({
  form,
  onSubmit,
  sharedEdit,
  children,
  onSaved,
  onFailed,
  clearsOnSave,
  isChanged,
  locksInput = clearsOnSave,
  guardsInput = true,
  ...element
}: FormProps<Input, Output> & Omit<HTMLChakraProps<'form'>, 'onSubmit'>) {
  const [error, setError] = useState<unknown>();
  const [savedPart, setSavedPart] = useState<string>();
  // A ref, because state would not update before the second click of a double click.
  const isSending = useRef(false);

  const { isSubmitting } = useFormState({ control: form.control });
  const isDirty = useHasChanges(form);
  // A write that is under way, or has failed, is unsaved even if nothing was typed.
  const release = useUnsavedChanges(
    ((isChanged ?? isDirty) || isSubmitting || Boolean(error)) && guardsInput,
  );
  const elementRef = useRef<HTMLFormElement>(null);

  function fail(failure: unknown) {
    if (failure instanceof SubmitStopped) {
      if (failure.savedPart) setSavedPart(failure.savedPart);
      if (failure.cause) onFailed?.(failure.cause);
      return;
    }
    // If the form has unmounted, the query client shows the failure as a toast.
    if (elementRef.current) markShown(failure);
    if (!placeOnFields(failure, form)) setError(failure);
    onFailed?.(failure);
  }

  async function send(values: Output, triesLeft = MOST_TRIES) {
    const sent = structuredClone(form.getValues());
    let result: unknown;
    try {
      result = await onSubmit(values);
    } catch (failure) {
      if (!isStale(failure) || triesLeft === 1) return fail(failure);
      markShown(failure);
      return prepareAndSend(values, triesLeft - 1);
    }
    setSavedPart(result instanceof PartSaved ? result.text : undefined);
    if (result instanceof PartSaved) return prepareAndSend(values);
    if (markSaved(form, sent, clearsOnSave)) release();
    onSaved?.();
  }

  function prepareAndSend(values: Output, triesLeft?: number): Promise<void> {
    if (!sharedEdit) return send(values, triesLeft);
    // `beforeSubmit` may change the values, so they are validated again.
    const sendMerged = () => form.handleSubmit((merged) => send(merged, triesLeft))();
    return sharedEdit.beforeSubmit().then(sendMerged, fail);
  }

  /** Moves the focus to the form, because the pressed button is about to be disabled or removed. */
  function holdFocus() {
    if (document.activeElement?.matches('button'))
      elementRef.current?.focus({ preventScroll: true });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // React bubbles a submit out of a portal, into any form around it.
    event.stopPropagation();
    if (isSending.current) return;
    isSending.current = true;
    holdFocus();
    setError(undefined);
    void form
      .handleSubmit((values) => prepareAndSend(values))()
      .finally(() => (isSending.current = false));
  }

  function edit() {
    // The failure was about the earlier input, and would keep the form marked as unsaved.
    setError(undefined);
  }

  function discard(event: SyntheticEvent) {
    event.preventDefault();
    holdFocus();
    setError(undefined);
    setSavedPart(undefined);
    discardChanges(form);
  }

  return (
    <FormProvider {...form}>
      <SubmitResultContext value={{ error, savedPart }}>
        <InputLockContext value={Boolean(locksInput) && isSubmitting}>
          <chakra.form
            ref={elementRef}
            noValidate
            tabIndex={-1}
            outlineOffset="-2px"
            rounded="l3"
            display="flex"
            flexDirection="column"
            onSubmit={submit}
            onReset={discard}
            onChange={edit}
            {...element}
          >
            {children}
          </chakra.form>
        </InputLockContext>
      </SubmitResultContext>
      {sharedEdit?.dialog}
    </FormProvider>
  );
}

/** Puts the server's field errors on their fields. Gives true if every one found a field. */
function placeOnFields<Input extends FieldValues, Output>(
  failure: unknown,
  form: UseFormReturn<Input, unknown, Output>,
) {
  const isField = (name: string): name is Path<Input> =>
    name !== '' && get(form.getValues(), name) !== undefined;
  const errors = failure instanceof Failure ? failure.fieldErrors : [];
  for (const error of errors) {
    if (isField(error.field))
      form.setError(
        error.field,
        { type: 'server', message: describeFieldError(error) },
        { shouldFocus: true },
      );
  }
  return errors.length > 0 && errors.every(({ field }) => isField(field));
}

export function SubmitButton(button: ButtonProps) {
  const { isSubmitting } = useFormState({ control: useFormContext().control });
  return (
    <Button type="submit" variant="solid" color="brand" isLoading={isSubmitting} {...button} />
  );
}
