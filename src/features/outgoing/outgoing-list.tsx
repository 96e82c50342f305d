import type {
  OutgoingKind,
  OutgoingPayment,
  OutgoingPaymentFilter,
  OutgoingPaymentSort,
  OutgoingState,
} from '@/api/generated/model';
import {
  getListOutgoingPaymentsQueryOptions,
  getMarkOutgoingPaymentAsPaidMutationOptions,
} from '@/api/generated/outgoing';
import { inState } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { amount, copyable, currencyColumn, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { RecordLink } from '@/components/record-link';
import { labelOf } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import { labelsOf, type Status } from '@/ui/values/status-badge';
import { Time } from '@/ui/values/values';

import { nameOf, warningOf } from './rules';

const KINDS = {
  payout: 'admin.outgoing.kind.payout',
  refund: 'admin.outgoing.kind.refund',
  return: 'admin.outgoing.kind.return',
} satisfies Record<OutgoingKind, TextKey>;

const STATES = {
  due: { label: 'admin.outgoing.state.due', color: 'orange' },
  batched: { label: 'admin.outgoing.state.batched', color: 'blue' },
  paid: { label: 'admin.outgoing.state.paid', color: 'green' },
} satisfies Record<OutgoingState, Status>;

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(STATES)),
  choiceFilter('kind', 'admin.invoices.kind', KINDS),
];

export type OutgoingListSearch = ListSearch<typeof filters, OutgoingPaymentSort>;

export const outgoingList: List<OutgoingPayment, OutgoingPaymentSort, OutgoingPaymentFilter> =
  defineList({
    id: 'outgoing-payments',
    title: 'admin.outgoing.title',
    searchHint: 'admin.outgoing.search_hint',
    emptyText: 'admin.outgoing.empty',
    query: getListOutgoingPaymentsQueryOptions,
    rowName: nameOf,
    columns: [
      {
        id: 'created',
        header: 'admin.orders.created',
        sortKey: 'createdAt',
        value: ({ createdAt }) => dateValue(createdAt),
        cell: ({ createdAt }) => <Time value={createdAt} dateOnly />,
      },
      {
        id: 'kind',
        header: 'admin.invoices.kind',
        value: ({ kind }) => labelOf(KINDS, kind),
        cell: ({ kind, order, payoutId }) => (
          <RecordLink kind={order ? 'order' : 'payout'} id={order?.id ?? payoutId}>
            {labelOf(KINDS, kind)}
          </RecordLink>
        ),
      },
      {
        id: 'payee',
        below: 'iban',
        header: 'admin.outgoing.payee',
        layout: 'stretch',
        value: ({ payee }) => payee,
      },
      {
        id: 'iban',
        isOptional: true,
        header: 'admin.orders.iban',
        ...copyable(({ iban }: OutgoingPayment) => iban),
      },
      {
        id: 'symbol',
        header: 'admin.orders.symbol_short',
        isOptional: true,
        ...copyable(({ variableSymbol }: OutgoingPayment) => variableSymbol),
      },
      {
        id: 'amount',
        header: 'admin.orders.amount',
        sortKey: 'amount',
        ...amount((row: OutgoingPayment) => row.amount),
      },
      currencyColumn,
      stateColumn(STATES),
    ],
    totalColumn: 'amount',
    filters,
    views: stateViews(STATES),
    rowActions: [
      {
        label: 'admin.orders.mark_paid',
        isOffered: inState('due'),
        ...mutates(getMarkOutgoingPaymentAsPaidMutationOptions, byId),
        warning: warningOf,
        question: { text: 'admin.outgoing.paid_by_hand', isHarmless: true },
        done: 'admin.outgoing.marked_paid',
      },
    ],
  });
