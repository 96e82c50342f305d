import { getListEmailsQueryOptions } from '@/api/generated/communication';
import type { EmailMessage, MessageFilter, MessageSort } from '@/api/generated/model';
import { stateColumn } from '@/components/list/columns';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { recordLink, RelatedLink } from '@/components/record-link';
import { Truncated } from '@/ui/values/text';

import { MESSAGE_STATES, messageFilters, resentColumn, templateName, timeColumn } from './messages';
import { resendEmail } from './resend-email';

export type EmailListSearch = ListSearch<typeof messageFilters, MessageSort>;

export const emailList: List<EmailMessage, MessageSort, MessageFilter> = defineList({
  id: 'emails',
  title: 'admin.emails.title',
  searchHint: 'admin.emails.search_hint',
  emptyText: 'admin.emails.empty',
  query: getListEmailsQueryOptions,
  rowName: ({ subject }) => subject,
  rowDetail: ({ recipient }) => recipient,
  rowLink: ({ id }) => recordLink('email', id),
  columns: [
    timeColumn,
    {
      id: 'subject',
      below: 'template',
      header: 'admin.emails.subject',
      layout: 'stretch',
      isPrimary: true,
      value: ({ subject }) => subject,
    },
    {
      id: 'recipient',
      below: 'customer',
      header: 'admin.emails.recipient',
      sortKey: 'recipient',
      layout: 'stretch',
      value: ({ recipient }) => recipient,
    },
    {
      id: 'customer',
      header: 'admin.orders.customer',
      layout: 'stretch',
      isOptional: true,
      value: ({ customer }) => customer?.name,
    },
    {
      id: 'template',
      isOptional: true,
      header: 'admin.emails.template',
      value: ({ template }) => templateName(template),
    },
    {
      id: 'related',
      header: 'admin.emails.related',
      layout: 'stretch',
      value: ({ related }) => related?.name,
      cell: ({ related }) => (
        <Truncated>
          <RelatedLink record={related} />
        </Truncated>
      ),
    },
    { ...stateColumn(MESSAGE_STATES), sortKey: 'state' },
    resentColumn,
  ],
  filters: messageFilters,
  views: stateViews(MESSAGE_STATES),
  previewActions: [resendEmail],
  bulkActions: [resendEmail],
});
