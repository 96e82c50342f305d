import { Dialog, Text } from '@chakra-ui/react';
import { useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Order } from '@/api/generated/model';
import { useGetOrder } from '@/api/generated/orders';
import { markPaymentAsPaidBody } from '@/api/generated/zod/orders';
import { RecordPicker } from '@/components/search/record-picker';
import { says } from '@/i18n/texts';
import { formatDay } from '@/lib/format';
import { toMinorUnits } from '@/lib/money';
import { parseNumber } from '@/lib/numbers';
import { isOpen, isTopUp, numberOf, paymentHashOf, takesParts } from '@/lib/orders';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { SwitchField } from '@/ui/form/choice-fields';
import { FormField } from '@/ui/form/field';
import { fits } from '@/ui/form/form-schema';
import { amountField, optionalField, requiredField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { isConflict, usePayer } from '../book/pay';
import { totalOf } from '../matching/fit';
import type { Row } from '../matching/row';
import type { Settlement } from '../matching/settlement';
import { formatMinor } from '../wording';
import { MatchNotices, wordDifference } from './match-notices';
import { describeOrder, openOrderSource } from './open-order-source';

const matchSchema = (needsAmount: (orderId: string) => boolean) =>
  z
    .object({
      orderId: requiredField('admin.import.pick_order'),
      converted: optionalField(amountField).check(fits(markPaymentAsPaidBody.shape.amount)),
      hash: z.string(),
      acceptsDifference: z.boolean(),
    })
    .refine(({ orderId, converted }) => Boolean(converted) || !needsAmount(orderId), {
      path: ['converted'],
      ...says('app.global.field.required'),
    });

interface MatchDialogProps {
  row: Row;
  orders: Order[];
  /** Undefined on a server without an inbox. */
  saveInInbox: ((rows: Row[]) => Promise<void>) | undefined;
  onPaid: (settlement: Settlement) => void;
  onStale: () => void;
  onClose: () => void;
}

/** Lets staff match a movement under review to an order, after seeing the differences. */
export function MatchDialog({
  row,
  orders,
  saveInInbox,
  onPaid,
  onStale,
  onClose,
}: MatchDialogProps) {
  const { t } = useTranslation();
  const createPayer = usePayer();
  const { movement } = row;
  // A snapshot, so that the chosen order does not vanish from the list once it is paid.
  const [open] = useState(() => orders.filter(isOpen));
  const source = useMemo(() => openOrderSource(open, movement), [open, movement]);
  const find = (id: string) => open.find((order) => String(order.id) === id);
  const isForeign = (id: string) =>
    (find(id)?.currencyCode ?? movement.currency) !== movement.currency;

  // For a duplicate payment, do not suggest the order that the first payment takes.
  const likely =
    row.reason !== 'paid_twice' && row.order && isOpen(row.order) ? String(row.order.id) : '';
  const form = useSchemaForm(matchSchema(isForeign), {
    orderId: likely,
    converted: '',
    hash: '',
    acceptsDifference: false,
  });
  const [orderId, converted, hash, acceptsDifference] = useWatch({
    control: form.control,
    name: ['orderId', 'converted', 'hash', 'acceptsDifference'],
  });
  const order = find(orderId);
  const amount = isForeign(orderId) ? parseNumber(converted) : movement.minorAmount / 100;
  const total = order && totalOf(order);
  const isHashUnlisted = order !== undefined && !paymentHashOf(order);
  const record = useGetOrder(isHashUnlisted ? order.id : 0).data;
  const asksHash = record !== undefined && !paymentHashOf(record);
  const difference =
    amount && typeof total === 'number' ? toMinorUnits(amount) - toMinorUnits(total) : 0;

  const hasParts = order !== undefined && takesParts(order);
  const mayBePart = hasParts && difference < 0;
  const mayKeepSurplus = hasParts && difference > 0 && saveInInbox && !isForeign(orderId);
  const isPart = mayBePart && !acceptsDifference;
  const keepsSurplus = mayKeepSurplus && !acceptsDifference;
  const wholeLabel =
    order && difference && !keepsSurplus
      ? wordDifference(difference, order).accept
      : t('admin.orders.mark_paid');

  async function pay() {
    if (!order || !amount) return;
    // The inbox keeps the payer's own symbol and amount, by which a reversal is found later.
    await saveInInbox?.([row]);
    const settlement = {
      movement,
      order,
      amount: keepsSurplus ? (total ?? amount) : amount,
      isPart: isPart || keepsSurplus === true || isTopUp(order, difference),
    };
    await createPayer([movement])(settlement, hash.trim());
    onPaid(settlement);
    const number = numberOf(order);
    toastSuccess(
      t(isPart ? 'admin.payments.part_recorded' : 'admin.orders.marked_paid', { number }),
    );
  }

  return (
    <FormDialog
      title={t('admin.import.match_title', {
        amount: formatMinor(movement.minorAmount, movement.currency),
      })}
      submitLabel={isPart ? t('admin.payments.record_part') : wholeLabel}
      form={form}
      onSubmit={pay}
      onFailed={(error) => isConflict(error) && onStale()}
      isComplete={!asksHash || hash.trim() !== ''}
      onClose={onClose}
    >
      <Text color="fg.muted" overflowWrap="anywhere">
        {[
          formatDay(movement.day),
          movement.name || movement.account,
          movement.symbol,
          movement.message,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      <FormField
        control={form.control}
        name="orderId"
        label={t('admin.orders.order')}
        hint={order && describeOrder(order)}
      >
        {(input) => (
          <RecordPicker {...input} source={source} placeholder={t('admin.orders.search_hint')} />
        )}
      </FormField>
      {order && isForeign(orderId) && (
        <TextField
          control={form.control}
          name="converted"
          label={t('admin.orders.amount_received', { currency: order.currencyCode })}
          hint={t('admin.import.convert')}
          inputMode="decimal"
        />
      )}
      {asksHash && (
        <TextField
          control={form.control}
          name="hash"
          label={t('admin.orders.hash')}
          hint={t('admin.orders.hash_hint')}
        />
      )}
      {order && <MatchNotices movement={movement} order={order} difference={difference} />}
      {(mayBePart || mayKeepSurplus) && (
        <SwitchField
          control={form.control}
          name="acceptsDifference"
          label={t(mayBePart ? 'admin.payments.write_off' : 'admin.import.surplus_on_order')}
          hint={keepsSurplus ? t('admin.import.surplus_hint') : undefined}
        />
      )}
      <Dialog.Description>
        {t(isPart ? 'admin.payments.part_text' : 'admin.orders.mark_paid_text')}
      </Dialog.Description>
    </FormDialog>
  );
}
