import { Button, type ButtonProps, chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { createContext, type SubmitEvent, type SyntheticEvent, use, useRef, useState } from 'react';
import {
  type FieldValues,
  FormProvider,
  get,
  type Path,
  useFormContext,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { describeFailure, describeFieldError } from '@/i18n/describe-failure';
import { Failure, markShown } from '@/lib/failure';
import { useUnsavedChanges } from '@/lib/unsaved';

import { Notice } from '../feedback/notice';
import { InputLockContext } from './field';

export interface FormProps<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  /** Sends the values. If it rejects, the form shows why and keeps the input. */
  onSubmit: (values: Output) => unknown;
  /** Runs once the input is valid. It may change the values, which are then checked again. */
  beforeSubmit?: () => Promise<void>;
  /** Runs once the form counts as saved, so it may navigate. */
  onSaved?: () => void;
  onFailed?: (cause: unknown) => void;
  /** For a form that adds something, and is then ready for the next. */
  clearsOnSave?: boolean;
  /** Where a dirty field is not yet a change, as with a row that is still empty. */
  isChanged?: boolean;
  /** For a form that goes or empties once it is saved, where input during the save would be lost. */
  locksInput?: boolean;
  /** Off where leaving loses nothing of worth, as in a filter. */
  guardsInput?: boolean;
}

/** Ends a submit that has already told the user why, or that the user called off. */
export class SubmitStopped extends Error {
  constructor(cause?: unknown) {
    super('The submit was stopped.', { cause });
  }
}

const SubmitErrorContext = createContext<unknown>(undefined);

/** The one home of failures, double submits and unsaved changes, for every form. */
export function Form<Input extends FieldValues, Output>({
  form,
  onSubmit,
  beforeSubmit,
  onSaved,
  onFailed,
  clearsOnSave,
  isChanged,
  locksInput = clearsOnSave,
  guardsInput = true,
  ...element
}: FormProps<Input, Output> & Omit<HTMLChakraProps<'form'>, 'onSubmit'>) {
  const [error, setError] = useState<unknown>();
  // State would be a render too late for the second click of a double click.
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
      if (failure.cause) onFailed?.(failure.cause);
      return;
    }
    // Once the form is gone, the failure is left for a toast.
    if (elementRef.current) markShown(failure);
    if (!placeOnFields(failure, form)) setError(failure);
    onFailed?.(failure);
  }

  const prepareAndSend = () => beforeSubmit?.().then(() => form.handleSubmit(send)(), fail);

  async function send(values: Output) {
    const sent = structuredClone(form.getValues());
    try {
      await onSubmit(values);
    } catch (failure) {
      return fail(failure);
    }
    const typed = form.getValues();
    form.reset(clearsOnSave ? undefined : sent, { keepDirtyValues: false });
    // What was typed while the request ran is still unsaved.
    if (JSON.stringify(typed) !== JSON.stringify(sent))
      form.reset(typed, { keepDirtyValues: false, keepDefaultValues: true });
    else release();
    onSaved?.();
  }

  /** The pressed button is about to be disabled or to go, and would take the focus with it. */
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
      .handleSubmit(beforeSubmit ? prepareAndSend : send)()
      .finally(() => (isSending.current = false));
  }

  function edit() {
    // The failure was about other input, and would otherwise keep the form unsaved for good.
    setError(undefined);
  }

  function discard(event: SyntheticEvent) {
    event.preventDefault();
    holdFocus();
    setError(undefined);
    form.reset(undefined, { keepDirtyValues: false, keepErrors: false });
  }

  return (
    <FormProvider {...form}>
      <SubmitErrorContext value={error}>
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
          />
        </InputLockContext>
      </SubmitErrorContext>
    </FormProvider>
  );
}

export function useHasChanges<Input extends FieldValues, Output>({
  control,
}: UseFormReturn<Input, unknown, Output>) {
  // Unlike `isDirty`, this survives new values arriving from a query.
  return Object.values(useFormState({ control }).dirtyFields).some(Boolean);
}

/** Says whether the failure is now told in full by errors on fields. */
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

interface FormErrorProps {
  /** Replaces the usual wording. */
  describe?: (error: unknown) => string;
  /** What failed, where "Not saved" would not say it. */
  title?: string;
  blockedBy?: string;
}

/** Where the form's last failure shows, or else why it cannot be sent. */
export function FormError({ describe, title, blockedBy }: FormErrorProps) {
  const { t } = useTranslation();
  const error = use(SubmitErrorContext);
  // The form's own success blocks it too, a moment before it closes.
  const { isSubmitting } = useFormState();
  if (!error) return blockedBy && !isSubmitting && <Notice status="warning">{blockedBy}</Notice>;
  return (
    <Notice status="error" title={describe ? undefined : (title ?? t('app.global.not_saved'))}>
      {(describe ?? describeFailure)(error)}
    </Notice>
  );
}

export function SubmitButton({ children, ...button }: ButtonProps) {
  const { isSubmitting } = useFormState({ control: useFormContext().control });
  return (
    <Button
      type="submit"
      variant="solid"
      colorPalette="brand"
      loading={isSubmitting}
      loadingText={children}
      {...button}
      disabled={isSubmitting || button.disabled}
    >
      {children}
    </Button>
  );
}
