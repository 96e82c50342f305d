import { createFileRoute, Outlet } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getGetCustomerQueryOptions, useGetCustomer } from '@/api/generated/customers';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { RecordPage } from '@/components/record-page';
import { customerActions } from '@/features/customers/customer-actions';
import { CustomerBadge } from '@/features/customers/customer-state';
import { CustomerSummary } from '@/features/customers/customer-summary';
import { CustomerTabs } from '@/features/customers/customer-tabs';
import { OpenCustomerContext } from '@/features/customers/open-customer';
import { parseId } from '@/lib/numbers';
import { personName } from '@/lib/people';

export const Route = createFileRoute('/_app/validation/users/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetCustomerQueryOptions, params.id),
  component: CustomerPage,
});

function CustomerPage() {
  const { t } = useTranslation();
  const query = useGetCustomer(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.customers.title'), link: { to: '/validation/users' } }}
      kind={t('admin.projects.user')}
      notFoundText={t('admin.customers.not_found')}
      header={(customer) => ({
        title: personName(customer),
        detail: customer.company ?? customer.email,
        status: <CustomerBadge customer={customer} />,
        actions: (
          <RecordActions record={customer} name={personName(customer)} actions={customerActions} />
        ),
      })}
    >
      {(customer) => (
        <OpenCustomerContext value={customer}>
          <PinnedNotes kind="customer" id={customer.id} />
          <CustomerSummary customer={customer} />
          <CustomerTabs customer={customer} />
          <Outlet />
        </OpenCustomerContext>
      )}
    </RecordPage>
  );
}
