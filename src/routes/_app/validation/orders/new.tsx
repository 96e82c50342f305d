import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { listSearch } from '@/components/list/list-search';
import { NewOrder } from '@/features/orders/new/new-order';
import { parseId } from '@/lib/numbers';
import { Page } from '@/ui/layout/page';

export const Route = createFileRoute('/_app/validation/orders/new')({
  validateSearch: listSearch<{ customerId?: string; projectId?: string; productId?: string }>,
  component: NewOrderPage,
});

function NewOrderPage() {
  const { t } = useTranslation();
  const { customerId = '', projectId = '', productId = '' } = Route.useSearch();
  return (
    <Page
      title={t('admin.sales.title')}
      parents={[{ label: t('admin.orders.title'), link: { to: '/validation/orders/list' } }]}
    >
      <NewOrder
        key={[customerId, projectId, productId].join()}
        customerId={parseId(customerId)}
        projectId={parseId(projectId)}
        productId={parseId(productId)}
      />
    </Page>
  );
}
