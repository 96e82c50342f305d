import { Dialog, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type FieldValues, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { useHasChanges } from '../form/baseline';
import { Form, type FormProps, SubmitButton } from '../form/form';
import { FormError } from '../form/form-error';
import { Modal } from './modal';
import { useDismissGuard } from './use-dismiss-guard';

interface FormDialogProps<Input extends FieldValues, Output> extends FormProps<Input, Output> {
  title: string;
  submitLabel: string;
  failureTitle?: string;
  /** Whether there is enough input to send. */
  isComplete?: boolean;
  /** Why the form can no longer be sent, as when a colleague got there first. */
  blockedBy?: string;
  warning?: string;
  /** It destroys something, so its button is red. */
  isDangerous?: boolean;
  size?: 'md' | 'lg';
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Input extends FieldValues, Output>({
  title,
  submitLabel,
  failureTitle,
  isComplete = true,
  blockedBy,
  warning,
  isDangerous,
  size,
  onSaved,
  onClose,
  children,
  ...props
}: FormDialogProps<Input, Output>) {
  const { t } = useTranslation();
  const { isSubmitting } = useFormState({ control: props.form.control });
  const hasChanges = useHasChanges(props.form);
  const guard = useDismissGuard(hasChanges, onClose);

  function finish() {
    onClose();
    onSaved?.();
  }

  return (
    <Modal
      title={title}
      size={size}
      onDismiss={isSubmitting ? undefined : guard.dismiss}
      closeOnInteractOutside={!hasChanges}
    >
      <Form {...props} locksInput onSaved={finish}>
        <Dialog.Body>
          <Stack gap="4">
            {children}
            <FormError title={failureTitle} warning={blockedBy ?? warning} />
          </Stack>
        </Dialog.Body>
        <Dialog.Footer>
          <Button disabled={isSubmitting} onClick={onClose}>
            {t('app.global.cancel')}
          </Button>
          <SubmitButton
            color={isDangerous ? 'red' : 'brand'}
            disabled={Boolean(blockedBy) || !isComplete}
          >
            {submitLabel}
          </SubmitButton>
        </Dialog.Footer>
      </Form>
      {guard.dialog}
    </Modal>
  );
}
