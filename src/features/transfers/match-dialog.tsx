import { Dialog, Text } from '@chakra-ui/react';
import { useQueries } from '@tanstack/react-query';
import { useFieldArray, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Order, Transfer } from '@/api/generated/model';
import { getGetOrderQueryOptions } from '@/api/generated/orders';
import { useMatchTransfer } from '@/api/generated/transfers';
import { matchTransferBody, matchTransferBodySharesMax } from '@/api/generated/zod/transfers';
import type { ActionDialogProps } from '@/components/actions/action';
import { ProjectNotice } from '@/components/project-notice';
import { openOrderSource } from '@/components/search/pickable-sources';
import { RecordPicker } from '@/components/search/record-picker';
import { formatDate } from '@/lib/format';
import { formatAmount, formatMoney } from '@/lib/money';
import { parseNumber } from '@/lib/numbers';
import { remainingOn } from '@/lib/orders';
import { joined } from '@/lib/text';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { FormField } from '@/ui/form/field';
import { FieldRows } from '@/ui/form/field-rows';
import { formSchema } from '@/ui/form/form-schema';
import { amountField, idField, optionalField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { planShares } from './shares';

const schema = z.object({
  shares: z.array(
    formSchema(matchTransferBody.shape.shares.element.partial(), {
      orderId: idField('admin.import.pick_order'),
      amount: optionalField(amountField),
    }),
  ),
});

const NO_SHARE = { orderId: '', amount: '' };

/** Pays one or more orders from a transfer. */
export default function MatchDialog({ row: transfer, onClose }: ActionDialogProps<Transfer>) {
  const { t } = useTranslation();
  const match = useMatchTransfer();
  const form = useSchemaForm(schema, { shares: [NO_SHARE] });
  const { control } = form;
  const rows = useFieldArray({ control, name: 'shares' });
  const typed = useWatch({ control, name: 'shares' });
  const orders = useQueries({
    queries: typed.map(({ orderId }) => getGetOrderQueryOptions(Number(orderId))),
  }).map(({ data }): Order | undefined => data);
  const { amounts, left, fault } = planShares(
    transfer,
    typed.map(({ amount }, index) => ({ order: orders[index], amount: parseNumber(amount) })),
  );

  function describe(order: Order | undefined) {
    const needs = order && formatMoney(remainingOn(order) ?? order.priceWithoutVat, order);
    return needs && joined(order.billing?.name, t('admin.transfers.needs', { amount: needs }));
  }

  return (
    <FormDialog
      size="md"
      title={t('admin.import.match_title', { amount: formatMoney(transfer.remaining, transfer) })}
      submitLabel={t('admin.transfers.match')}
      form={form}
      onSubmit={({ shares }) =>
        match.mutateAsync({
          id: transfer.id,
          data: {
            shares: shares.map(({ orderId }, at) => ({ orderId, amount: amounts[at] ?? 0 })),
          },
        })
      }
      onSaved={() => toastSuccess(t('admin.transfers.matched'))}
      isComplete={amounts.every(Boolean)}
      blockedBy={fault && t(fault)}
      onClose={onClose}
    >
      <Text color="fg.muted" overflowWrap="anywhere">
        {joined(
          formatDate(transfer.bookedAt),
          transfer.payerName ?? transfer.payerAccount,
          transfer.variableSymbol,
          transfer.message,
        )}
      </Text>
      <FieldRows
        rows={rows}
        most={matchTransferBodySharesMax}
        addLabel={t('admin.transfers.add_order')}
        onAdd={() => rows.append(NO_SHARE)}
      >
        {(index) => (
          <>
            <FormField
              control={control}
              name={`shares.${index}.orderId`}
              label={t('admin.orders.order')}
              hint={describe(orders[index])}
            >
              {(input) => <RecordPicker {...input} source={openOrderSource} />}
            </FormField>
            <TextField
              control={control}
              name={`shares.${index}.amount`}
              label={t('admin.orders.amount')}
              placeholder={amounts[index] ? formatAmount(amounts[index]) : undefined}
              inputMode="decimal"
            />
          </>
        )}
      </FieldRows>
      {orders.map((order, index) => order && <ProjectNotice key={index} order={order} />)}
      <Dialog.Description role="status">
        {t('admin.transfers.match_text', { amount: formatMoney(left, transfer) })}
      </Dialog.Description>
    </FormDialog>
  );
}
