import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getGetEmailQueryOptions, useGetEmail } from '@/api/generated/communication';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import {
  DeliveryCard,
  EmailSummary,
  MessageCard,
  TextVersionCard,
} from '@/features/communication/email-cards';
import { MESSAGE_STATES } from '@/features/communication/messages';
import { resendEmail } from '@/features/communication/resend-email';
import { parseId } from '@/lib/numbers';
import { StatusBadge } from '@/ui/values/status-badge';

export const Route = createFileRoute('/_app/validation/communication/emails/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetEmailQueryOptions, params.id),
  component: EmailPage,
});

function EmailPage() {
  const { t } = useTranslation();
  const query = useGetEmail(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.emails.title'), link: { to: '/validation/communication/emails' } }}
      kind={t('app.global.email')}
      notFoundText={t('admin.emails.not_found')}
      header={(email) => ({
        title: email.subject,
        detail: email.recipient,
        status: <StatusBadge value={email.state} statuses={MESSAGE_STATES} />,
        actions: <RecordActions record={email} name={email.subject} actions={[resendEmail]} />,
      })}
    >
      {(email) => (
        <CardColumns>
          <CardStack>
            <MessageCard email={email} />
          </CardStack>
          <CardStack>
            <EmailSummary email={email} />
            <DeliveryCard email={email} />
            <TextVersionCard email={email} />
          </CardStack>
        </CardColumns>
      )}
    </RecordPage>
  );
}
