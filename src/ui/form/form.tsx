import { Button, type ButtonProps, chakra, type HTMLChakraProps } from '@chakra-ui/react';
import {
  createContext,
  type ReactNode,
  type SubmitEvent,
  type SyntheticEvent,
  use,
  useRef,
  useState,
} from 'react';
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
import { discardChanges, markSaved, useHasChanges } from './baseline';
import { InputLockContext } from './field';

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
  constructor(cause?: unknown) {
    super('The submit was stopped.', { cause });
  }
}

const SubmitErrorContext = createContext<unknown>(undefined);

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
      if (failure.cause) onFailed?.(failure.cause);
      return;
    }
    // If the form has unmounted, the query client shows the failure as a toast.
    if (elementRef.current) markShown(failure);
    if (!placeOnFields(failure, form)) setError(failure);
    onFailed?.(failure);
  }

  // `beforeSubmit` may change the values, so they are validated again.
  const prepareAndSend = () =>
    sharedEdit?.beforeSubmit().then(() => form.handleSubmit(send)(), fail);

  async function send(values: Output) {
    const sent = structuredClone(form.getValues());
    try {
      await onSubmit(values);
    } catch (failure) {
      return fail(failure);
    }
    if (markSaved(form, sent, clearsOnSave)) release();
    onSaved?.();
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
      .handleSubmit(sharedEdit ? prepareAndSend : send)()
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
    discardChanges(form);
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
          >
            {children}
          </chakra.form>
        </InputLockContext>
      </SubmitErrorContext>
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

interface FormErrorProps {
  /** Replaces the usual wording. */
  describe?: (error: unknown) => string;
  /** What failed, where "Not saved" would not say it. */
  title?: string;
  warning?: string;
}

/** Where the form's last failure shows, or else its warning. */
export function FormError({ describe, title, warning }: FormErrorProps) {
  const { t } = useTranslation();
  const error = use(SubmitErrorContext);
  // A successful submit can cause a warning just before the dialog closes, so hide it until then.
  const { isSubmitting } = useFormState();
  if (!error) return warning && !isSubmitting && <Notice status="warning">{warning}</Notice>;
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
