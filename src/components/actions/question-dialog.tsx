import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { ConfirmDialog, type ConfirmDialogProps } from '@/ui/dialog/confirm-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { reasonSchema } from './reason';

interface QuestionDialogProps extends Omit<ConfirmDialogProps, 'onConfirm'> {
  asksReason: boolean | undefined;
  onConfirm: (reason?: string) => Promise<unknown>;
}

export default function QuestionDialog({ asksReason, ...question }: QuestionDialogProps) {
  const { t } = useTranslation();
  const form = useSchemaForm(reasonSchema, { reason: '' });
  if (!asksReason) return <ConfirmDialog {...question} />;

  return (
    <FormDialog
      title={question.title}
      submitLabel={question.confirmLabel}
      failureTitle={question.failureTitle}
      blockedBy={question.blockedBy}
      warning={question.warning}
      form={form}
      onSubmit={({ reason }) => question.onConfirm(reason)}
      onClose={question.onClose}
    >
      <Dialog.Description>{question.children}</Dialog.Description>
      <TextField control={form.control} name="reason" label={t('app.global.reason')} />
    </FormDialog>
  );
}
