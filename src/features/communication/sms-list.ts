import { t } from 'i18next';

import { getListSmsQueryOptions, getResendSmsMutationOptions } from '@/api/generated/communication';
import type { MessageFilter, MessageSort, SmsMessage } from '@/api/generated/model';
import type { DirectAction } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { copyable, linked, stateColumn } from '@/components/list/columns';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';

import { MESSAGE_STATES, messageFilters, resentColumn, timeColumn, whyNotResent } from './messages';

const resend: DirectAction<SmsMessage> = {
  label: 'admin.messages.resend',
  blockedBy: (sms) =>
    whyNotResent(sms) ?? (sms.resendsTo === null ? 'app.product.cause.no_phone' : undefined),
  warning: ({ number, resendsTo }) =>
    resendsTo && resendsTo !== number ? 'admin.sms.number_changed' : undefined,
  ...mutates(getResendSmsMutationOptions, byId),
  question: {
    text: ({ number, resendsTo }) => t('admin.sms.resend_text', { name: resendsTo ?? number }),
    isHarmless: true,
  },
  done: 'admin.messages.queued',
};

export type SmsListSearch = ListSearch<typeof messageFilters, MessageSort>;

export const smsList: List<SmsMessage, MessageSort, MessageFilter> = defineList({
  id: 'sms',
  title: 'admin.sms.title',
  searchHint: 'admin.sms.search_hint',
  emptyText: 'admin.sms.empty',
  query: getListSmsQueryOptions,
  rowName: ({ number }) => number,
  columns: [
    timeColumn,
    {
      id: 'number',
      slot: 'name',
      header: 'admin.sms.number',
      sortKey: 'recipient',
      ...copyable(({ number }: SmsMessage) => number),
    },
    {
      id: 'customer',
      header: 'admin.orders.customer',
      ...linked('customer', ({ customer }: SmsMessage) => customer),
    },
    {
      id: 'text',
      header: 'admin.messages.text',
      layout: 'wrap',
      value: ({ text }) => text,
      cell: ({ text }) => text,
    },
    {
      id: 'parts',
      isOptional: true,
      header: 'admin.sms.parts',
      layout: 'end',
      value: ({ parts }) => parts,
    },
    { ...stateColumn(MESSAGE_STATES), sortKey: 'state' },
    resentColumn,
  ],
  filters: messageFilters,
  views: stateViews(MESSAGE_STATES).filter(({ filters }) => filters.state !== 'bounced'),
  rowActions: [resend],
  bulkActions: [resend],
});
