import { useTranslation } from 'react-i18next';

import type { BatchState, PaymentBatch } from '@/api/generated/model';
import {
  getCancelPaymentBatchMutationOptions,
  getMarkPaymentBatchAsPaidMutationOptions,
  useListPaymentBatches,
} from '@/api/generated/outgoing';
import { type Action, inState } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { formatMoney } from '@/lib/money';
import { keyOf } from '@/lib/objects';
import type { Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { type Status, StatusBadge } from '@/ui/values/status-badge';
import { Clipped, Money, Time } from '@/ui/values/values';

import { downloadBatch } from './download-batch';

const STATES = {
  open: { label: 'admin.outgoing.batch.open', color: 'blue' },
  paid: { label: 'admin.outgoing.batch.paid', color: 'green' },
  canceled: { label: 'admin.outgoing.batch.canceled', color: 'gray' },
} satisfies Record<BatchState, Status>;

const columns: Column<PaymentBatch>[] = [
  { id: 'number', header: 'admin.orders.number', cell: ({ id }) => `#${id}` },
  {
    id: 'created',
    header: 'admin.orders.created',
    cell: ({ createdAt }) => <Time value={createdAt} />,
  },
  {
    id: 'payees',
    header: 'admin.payments.title',
    layout: 'stretch',
    cell: ({ payments }) => <Clipped text={payments.map(({ payee }) => payee).join(', ')} />,
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    layout: 'end',
    cell: (batch) => <Money amount={batch.amount} currency={batch} />,
  },
  {
    id: 'state',
    header: 'app.global.state',
    cell: ({ state }) => <StatusBadge value={state} statuses={STATES} />,
  },
];

const actions: Action<PaymentBatch>[] = [
  {
    label: 'admin.outgoing.download',
    isOffered: inState('open'),
    run: downloadBatch,
    question: { text: 'admin.outgoing.download_text', isHarmless: true },
  },
  {
    label: 'admin.orders.mark_paid',
    isOffered: inState('open'),
    ...mutates(getMarkPaymentBatchAsPaidMutationOptions, byId),
    question: { text: 'admin.outgoing.batch_paid_text', isHarmless: true },
    done: 'admin.outgoing.batch_paid',
  },
  {
    label: 'admin.outgoing.cancel_batch',
    isOffered: inState('open'),
    ...mutates(getCancelPaymentBatchMutationOptions, byId),
    question: { text: 'admin.outgoing.cancel_text' },
    done: 'admin.outgoing.batch_canceled',
  },
];

export function BatchesCard() {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListPaymentBatches(paging.params, KEEP_SHOWN);
  const { column, dialog } = useRowActions(
    actions,
    (batch) => `#${batch.id} (${formatMoney(batch.amount, batch)})`,
  );
  return (
    <>
      <PagedCard
        title={t('admin.outgoing.batches')}
        query={query}
        paging={paging}
        columns={[...columns, column]}
        rowId={keyOf}
        emptyText={t('admin.outgoing.no_batches')}
      />
      {dialog}
    </>
  );
}
