import { Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { DeliveryEvent, EmailDetail } from '@/api/generated/model';
import { EmailLink } from '@/components/contact-details';
import { RecordLink, RelatedLink } from '@/components/record-link';
import { EmptyState } from '@/ui/feedback/empty-state';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Fact, Facts } from '@/ui/values/details';
import { StatusBadge } from '@/ui/values/status-badge';
import { Time } from '@/ui/values/values';

import { EmailFrame } from './email-frame';
import { MESSAGE_STATES, templateName } from './messages';

export function EmailSummary({ email }: { email: EmailDetail }) {
  const { t } = useTranslation();
  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('admin.emails.recipient')}>
        <EmailLink email={email.recipient} />
      </Fact>
      <Fact label={t('admin.orders.customer')}>
        <RecordLink kind="customer" id={email.customer?.id}>
          {email.customer?.name}
        </RecordLink>
      </Fact>
      <Fact label={t('app.global.time')}>
        <Time value={email.createdAt} />
      </Fact>
      <Fact label={t('admin.emails.template')}>{templateName(email.template)}</Fact>
      <Fact label={t('admin.emails.related')}>
        <RelatedLink record={email.related} />
      </Fact>
      {email.resent && (
        <Fact label={t('admin.messages.resent')}>
          <RecordLink kind="email" id={email.resent.id}>
            <Time value={email.resent.at} />
          </RecordLink>
        </Fact>
      )}
    </Facts>
  );
}

export function MessageCard({ email: { html } }: { email: EmailDetail }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.emails.message')} hint={t('admin.emails.message_hint')}>
      {html ? <EmailFrame html={html} /> : <EmptyState title={t('admin.emails.no_html')} />}
    </SectionCard>
  );
}

export function TextVersionCard({ email: { text } }: { email: EmailDetail }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.emails.text_version')}>
      {text ? (
        <Text p="4" whiteSpace="pre-wrap" overflowWrap="anywhere">
          {text}
        </Text>
      ) : (
        <EmptyState title={t('admin.emails.no_text')} />
      )}
    </SectionCard>
  );
}

const eventColumns: Column<DeliveryEvent>[] = [
  { id: 'time', header: 'app.global.time', cell: ({ at }) => <Time value={at} /> },
  {
    id: 'state',
    header: 'app.global.state',
    layout: 'stretch',
    cell: ({ state }) => <StatusBadge value={state} statuses={MESSAGE_STATES} />,
    below: ({ detail }) => detail,
  },
];

export function DeliveryCard({ email: { events = [] } }: { email: EmailDetail }) {
  const { t } = useTranslation();
  const title = t('admin.emails.delivery');
  return (
    <SectionCard title={title}>
      <DataTable
        label={title}
        columns={eventColumns}
        rows={events}
        emptyText={t('admin.emails.no_events')}
      />
    </SectionCard>
  );
}
