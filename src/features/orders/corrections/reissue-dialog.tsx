import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { useReissueInvoice } from '@/api/generated/orders';
import type { ActionDialogProps } from '@/components/actions/action';
import { reasonSchema } from '@/components/actions/reason';
import { BillingFields } from '@/components/billing-fields';
import { billingSchema, billingValues, checkIds, tidyIds } from '@/components/billing-schema';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = billingSchema.extend(reasonSchema.shape).superRefine(checkIds).transform(tidyIds);

export default function ReissueDialog({ row: order, onClose }: ActionDialogProps<Order>) {
  const { t } = useTranslation();
  const reissue = useReissueInvoice();
  const form = useSchemaForm(schema, { ...billingValues(order.billing), reason: '' });

  return (
    <FormDialog
      title={t('admin.refunds.reissue_title', { number: order.invoiceNumber })}
      submitLabel={t('admin.refunds.reissue_submit')}
      form={form}
      onSubmit={({ reason, ...billing }) =>
        reissue.mutateAsync({ id: order.id, data: { billing, reason } })
      }
      onSaved={() => toastSuccess(t('admin.refunds.reissued'))}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.refunds.reissue_text')}</Dialog.Description>
      <BillingFields savedCountry={order.billing?.country} />
      <TextField
        control={form.control}
        name="reason"
        label={t('admin.refunds.reason')}
        hint={t('admin.refunds.reason_hint')}
      />
    </FormDialog>
  );
}
