import { Dialog, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { Form, SubmitButton } from '../form/form';
import { FormError } from '../form/form-error';
import { Modal } from './modal';

export interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  failureTitle?: string;
  /** The action destroys nothing, so its button is not red. */
  isHarmless?: boolean;
  /** Why it can no longer be done, as when a colleague got there first. */
  blockedBy?: string;
  warning?: string;
  /** If it rejects, the dialog stays and shows why. */
  onConfirm: () => unknown;

  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. It is a form with no fields. */
export function ConfirmDialog({
  title,
  confirmLabel,
  cancelLabel,
  failureTitle,
  isHarmless,
  blockedBy,
  warning,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps) {
  const { t } = useTranslation();
  const form = useForm();
  const { isSubmitting } = form.formState;

  return (
    <Modal role="alertdialog" title={title} onDismiss={isSubmitting ? undefined : onClose}>
      <Form form={form} onSubmit={() => onConfirm()} onSaved={onClose}>
        <Dialog.Body>
          <Stack gap="4">
            <Dialog.Description>{children}</Dialog.Description>
            <FormError title={failureTitle} warning={blockedBy ?? warning} />
          </Stack>
        </Dialog.Body>
        <Dialog.Footer>
          <Button disabled={isSubmitting} onClick={onClose}>
            {cancelLabel ?? t('app.global.cancel')}
          </Button>
          <SubmitButton color={isHarmless ? 'brand' : 'red'} disabled={Boolean(blockedBy)}>
            {confirmLabel}
          </SubmitButton>
        </Dialog.Footer>
      </Form>
    </Modal>
  );
}
