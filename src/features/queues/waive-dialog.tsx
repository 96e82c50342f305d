import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { Overlimit } from '@/api/generated/model';
import { useWaiveOverlimit } from '@/api/generated/queues';
import type { RowDialogProps } from '@/components/row-actions';
import { formatMoney } from '@/lib/money';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { reasonField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { toastSuccess } from '@/ui/toast';

const schema = z.object({ reason: reasonField });

export function WaiveDialog({ row, onClose }: RowDialogProps<Overlimit>) {
  const { t } = useTranslation();
  const waive = useWaiveOverlimit();
  const form = useSchemaForm(schema, { reason: '' });

  return (
    <FormDialog
      title={t('admin.overlimits.waive_title')}
      submitLabel={t('admin.overlimits.waive')}
      form={form}
      onSubmit={(data) => waive.mutateAsync({ id: row.id, data })}
      onSaved={() => toastSuccess(t('admin.overlimits.waived'))}
      onClose={onClose}
    >
      <Dialog.Description>
        {t('admin.overlimits.waive_text', {
          name: row.project.name,
          amount: formatMoney(row.amount, row),
        })}
      </Dialog.Description>
      <TextField control={form.control} name="reason" label={t('app.global.reason')} />
    </FormDialog>
  );
}
