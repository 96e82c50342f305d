import { useTranslation } from 'react-i18next';

import { useListEmails, useListSms } from '@/api/generated/communication';
import type { Customer } from '@/api/generated/model';
import { useRowActions } from '@/components/actions/row-actions';
import { pickColumns } from '@/components/list/cells';
import { keyOf } from '@/lib/objects';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN, PagedCard, PagedTable, usePaging } from '@/ui/table/paged-table';

import { emailList } from './email-list';
import { smsList } from './sms-list';
import { WriteEmailButton } from './write-email';
import { WriteSmsButton } from './write-sms';

const emailColumns = pickColumns(
  emailList.columns.filter(({ id }) => id !== 'customer'),
  ['time', 'recipient', 'subject', 'related', 'state', 'resent'],
);
const smsColumns = pickColumns(smsList.columns, [
  'time',
  'number',
  'text',
  'parts',
  'state',
  'resent',
]);

export function CustomerEmailsCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListEmails(
    { ...paging.params, filter: { customerId: customer.id } },
    KEEP_SHOWN,
  );
  return (
    <PagedCard
      title={t(emailList.title)}
      actions={<WriteEmailButton customer={customer} />}
      query={query}
      paging={paging}
      columns={emailColumns}
      rowId={keyOf}
      rowLink={emailList.rowLink}
      emptyText={t(emailList.emptyText)}
    />
  );
}

export function CustomerSmsCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListSms({ ...paging.params, filter: { customerId: customer.id } }, KEEP_SHOWN);
  const actions = useRowActions(smsList.rowActions ?? [], smsList.rowName);
  const title = t(smsList.title);
  return (
    <SectionCard title={title} actions={<WriteSmsButton customer={customer} />}>
      <PagedTable
        label={title}
        query={query}
        paging={paging}
        columns={[...smsColumns, actions.column]}
        rowId={keyOf}
        emptyText={t(smsList.emptyText)}
      />
      {actions.dialog}
    </SectionCard>
  );
}
