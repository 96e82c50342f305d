import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order, Payment } from '@/api/generated/model';
import { useMovePayment } from '@/api/generated/orders';
import { movePaymentBody } from '@/api/generated/zod/orders';
import type { ActionDialogProps } from '@/components/actions/action';
import { openOrderSource } from '@/components/search/pickable-sources';
import { RecordPicker } from '@/components/search/record-picker';
import { formatMoney } from '@/lib/money';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { FormField } from '@/ui/form/field';
import { formSchema } from '@/ui/form/form-schema';
import { idField, optionalField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(movePaymentBody, {
  toOrderId: optionalField(idField()),
  reason: textField,
});

export default function MoveDialog({
  row: { order, hash, amount = 0 },
  onClose,
}: ActionDialogProps<Payment & { order: Order }>) {
  const { t } = useTranslation();
  const move = useMovePayment();
  const form = useSchemaForm(schema, { toOrderId: '', reason: '' });

  return (
    <FormDialog
      title={t('admin.payments.move_title', { amount: formatMoney(amount, order) })}
      submitLabel={t('admin.payments.move')}
      form={form}
      onSubmit={(target) => move.mutateAsync({ id: order.id, data: { hash, ...target } })}
      onSaved={() => toastSuccess(t('admin.payments.moved'))}
      warning={order.status === 'done' ? t('admin.payments.reopens') : undefined}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.payments.move_text')}</Dialog.Description>
      <FormField control={form.control} name="toOrderId" label={t('admin.payments.right_order')}>
        {(input) => (
          <RecordPicker
            {...input}
            source={openOrderSource}
            placeholder={t('admin.orders.search_hint')}
          />
        )}
      </FormField>
      <TextField control={form.control} name="reason" label={t('admin.refunds.reason')} />
    </FormDialog>
  );
}
