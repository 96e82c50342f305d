import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useGetCustomer } from '@/api/generated/customers';
import { EmailLink } from '@/components/contact-details';
import { RecordPage } from '@/components/record-page';
import { parseId } from '@/lib/numbers';
import { personName } from '@/lib/people';
import { CopyText } from '@/ui/copy-text';
import { Fact, Facts } from '@/ui/details';
export const Route = createFileRoute('/_app/validation/users/$id')({ component: CustomerPage });

function CustomerPage() {
  const { t } = useTranslation();
  const query = useGetCustomer(parseId(Route.useParams().id) ?? 0);
  return (
    <RecordPage
      query={query}
      kind={t('admin.projects.user')}
      notFoundText={t('app.global.failure.status.404')}
      header={(customer) => ({ title: personName(customer), detail: customer.email })}
    >
      {(customer) => (
        <Facts label={t('admin.projects.user')}>
          <Fact label={t('app.global.email')}>
            <EmailLink email={customer.email} />
          </Fact>
          <Fact label={t('app.global.phone')}>
            <CopyText text={customer.phone} />
          </Fact>
          <Fact label={t('admin.orders.company')}>{customer.company}</Fact>
        </Facts>
      )}
    </RecordPage>
  );
}
