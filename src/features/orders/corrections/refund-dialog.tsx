import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Order } from '@/api/generated/model';
import { useRefundOrder } from '@/api/generated/orders';
import { refundOrderBody } from '@/api/generated/zod/orders';
import { accountField } from '@/components/account-field';
import type { ActionDialogProps } from '@/components/actions/action';
import { says } from '@/i18n/texts';
import { formatAmount, formatMoney } from '@/lib/money';
import { numberOf, refundableOn } from '@/lib/orders';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { SwitchField } from '@/ui/form/choice-fields';
import { formSchema } from '@/ui/form/form-schema';
import { amountField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const refundSchema = (most: number) =>
  formSchema(refundOrderBody, {
    amount: amountField.refine(
      (amount) => amount <= most,
      says('app.product.cause.more_than_paid'),
    ),
    reason: textField,
    iban: accountField,
    endsGrants: z.boolean(),
  });

export default function RefundDialog({ row: order, onClose }: ActionDialogProps<Order>) {
  const { t } = useTranslation();
  const refund = useRefundOrder();
  const most = refundableOn(order);
  const form = useSchemaForm(refundSchema(most), {
    amount: formatAmount(most),
    reason: '',
    iban: order.payments?.findLast(({ status }) => status === 'paid')?.payerAccount ?? '',
    endsGrants: false,
  });
  const { control } = form;

  return (
    <FormDialog
      title={t('admin.refunds.title', { number: numberOf(order) })}
      submitLabel={t('admin.refunds.refund')}
      form={form}
      onSubmit={(data) => refund.mutateAsync({ id: order.id, data })}
      onSaved={() => toastSuccess(t('admin.refunds.done'))}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.refunds.text')}</Dialog.Description>
      <TextField
        control={control}
        name="amount"
        label={t('admin.refunds.amount', { currency: order.currencyCode })}
        hint={t('admin.refunds.most', { amount: formatMoney(most, order) })}
        inputMode="decimal"
      />
      <TextField
        control={control}
        name="reason"
        label={t('admin.refunds.reason')}
        hint={t('admin.refunds.reason_hint')}
      />
      <TextField
        control={control}
        name="iban"
        label={t('admin.refunds.account')}
        hint={t('admin.refunds.account_hint')}
      />
      <SwitchField control={control} name="endsGrants" label={t('admin.refunds.ends_grants')} />
    </FormDialog>
  );
}
