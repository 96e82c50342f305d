import { Dialog } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { reasonField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

interface QuestionDialogProps {
  label: string;
  asksReason: boolean | undefined;
  isHarmless: boolean | undefined;
  onConfirm: (reason: string) => Promise<unknown>;
  onConfirmed: () => void;
  onClose: () => void;
  children: ReactNode;
}

const schema = z.object({ reason: reasonField });

export default function QuestionDialog({
  label,
  asksReason,
  isHarmless,
  onConfirm,
  onConfirmed,
  onClose,
  children,
}: QuestionDialogProps) {
  const { t } = useTranslation();
  const form = useSchemaForm(schema, { reason: '' });

  if (!asksReason) {
    return (
      <ConfirmDialog
        title={label}
        confirmLabel={label}
        cancelLabel={t('app.global.back')}
        isHarmless={isHarmless}
        onConfirm={() => onConfirm('')}
        onConfirmed={onConfirmed}
        onClose={onClose}
      >
        {children}
      </ConfirmDialog>
    );
  }

  return (
    <FormDialog
      title={label}
      submitLabel={label}
      form={form}
      onSubmit={({ reason }) => onConfirm(reason)}
      onSaved={onConfirmed}
      onClose={onClose}
    >
      <Dialog.Description>{children}</Dialog.Description>
      <TextField control={form.control} name="reason" label={t('app.global.reason')} />
    </FormDialog>
  );
}
