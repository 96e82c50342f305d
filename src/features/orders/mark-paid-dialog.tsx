import { Dialog } from '@chakra-ui/react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Order } from '@/api/generated/model';
import { useMarkPaymentAsPaid, useRecordPayment } from '@/api/generated/orders';
import { markPaymentAsPaidBody } from '@/api/generated/zod/orders';
import type { ActionDialogProps } from '@/components/actions/action';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { ProjectNotice } from '@/components/project-notice';
import { says } from '@/i18n/texts';
import { dayOf, today } from '@/lib/dates';
import { formatAmount, formatMoney, subtractMoney } from '@/lib/money';
import { parseNumber } from '@/lib/numbers';
import {
  isTopUp,
  keepsPayments,
  numberOf,
  paymentHashOf,
  paymentTime,
  remainingOn,
  takesParts,
} from '@/lib/orders';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { Notice } from '@/ui/feedback/notice';
import { toastSuccess } from '@/ui/feedback/toast';
import { SwitchField } from '@/ui/form/choice-fields';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { amountField, dayField, optionalField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { whyNotOpen } from './rules';

/** `openedAt` stands for now, so that a retry sends the same request and gets the same key. */
const paymentSchema = (order: Order, openedAt: Date) =>
  formSchema(markPaymentAsPaidBody, {
    hash: textField,
    paidAt: dayField
      .refine((day) => day <= today(), says('app.product.cause.paid_in_future'))
      .refine((day) => day >= dayOf(order.createdAt), says('app.product.cause.paid_before_order'))
      .transform((day) => paymentTime(order, day, openedAt).toISOString()),
    amount: order.priceWithVat ? amountField : optionalField(amountField),
  }).extend({ writesOff: z.boolean() });

export default function MarkPaidDialog({ row: order, onClose }: ActionDialogProps<Order>) {
  const { t } = useTranslation();
  const markPaid = useMarkPaymentAsPaid();
  const recordPart = useRecordPayment();
  const number = numberOf(order);
  const closedBecause = whyNotOpen(order);
  const total = remainingOn(order);
  const knownHash = paymentHashOf(order);
  const hasDetails = keepsPayments(order);

  const [openedAt] = useState(() => new Date());
  const form = useSchemaForm(paymentSchema(order, openedAt), {
    hash: knownHash ?? '',
    paidAt: dayOf(openedAt),
    amount: total ? formatAmount(total) : '',
    writesOff: false,
  });
  const received = parseNumber(useWatch({ control: form.control, name: 'amount' }));
  const difference = total && received ? subtractMoney(received, total) : 0;
  const mayBePart = takesParts(order) && difference < 0;
  const isPart = !useWatch({ control: form.control, name: 'writesOff' }) && mayBePart;

  function submit({ hash, paidAt, amount }: z.output<ReturnType<typeof paymentSchema>>) {
    if ((isPart || isTopUp(order, difference)) && amount)
      return recordPart.mutateAsync({ id: order.id, data: { amount, paidAt } });
    const details = hasDetails && { paidAt, amount };
    return markPaid.mutateAsync({ data: { orderId: order.id, hash, ...details } });
  }

  return (
    <FormDialog
      title={t('admin.orders.mark_paid_title', { number })}
      submitLabel={t(isPart ? 'admin.payments.record_part' : 'admin.orders.mark_paid')}
      form={form}
      onSubmit={submit}
      onSaved={() =>
        toastSuccess(
          t(isPart ? 'admin.payments.part_recorded' : 'admin.orders.marked_paid', { number }),
        )
      }
      blockedBy={closedBecause && t(closedBecause)}
      onClose={onClose}
    >
      <Dialog.Description>
        {t(isPart ? 'admin.payments.part_text' : 'admin.orders.mark_paid_text')}
      </Dialog.Description>
      <PinnedNotes kind="order" id={order.id} />
      <ProjectNotice order={order} />
      {hasDetails && order.paymentMethod === 'card' && (
        <Notice status="warning">{t('admin.orders.card_by_transfer')}</Notice>
      )}
      {!knownHash && (
        <TextField
          control={form.control}
          name="hash"
          label={t('admin.orders.hash')}
          hint={t('admin.orders.hash_hint')}
        />
      )}
      {hasDetails && (
        <>
          <DateField
            control={form.control}
            name="paidAt"
            label={t('admin.orders.paid_on')}
            min={dayOf(order.createdAt)}
            max={today()}
          />
          <TextField
            control={form.control}
            name="amount"
            label={t('admin.orders.amount_received', { currency: order.currencyCode })}
            inputMode="decimal"
          />
        </>
      )}
      {difference !== 0 && (
        <Notice status="warning">
          {t(difference < 0 ? 'admin.orders.underpaid' : 'admin.orders.overpaid', {
            difference: formatMoney(Math.abs(difference), order),
          })}
        </Notice>
      )}
      {mayBePart && (
        <SwitchField
          control={form.control}
          name="writesOff"
          label={t('admin.payments.write_off')}
        />
      )}
    </FormDialog>
  );
}
