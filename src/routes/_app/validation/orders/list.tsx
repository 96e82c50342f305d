import { createFileRoute } from '@tanstack/react-router';
import { Plus, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { orderList, type OrderListSearch } from '@/features/orders/order-list';
import { ButtonLink } from '@/ui/controls/button';

export const Route = createFileRoute('/_app/validation/orders/list')({
  validateSearch: listSearch<OrderListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, orderList, deps),
  component: OrdersPage,
});

function OrdersPage() {
  const { t } = useTranslation();
  const has = useServerHas();
  const links = (
    <>
      <ButtonLink to="/validation/orders/import">
        <Upload />
        {t('admin.import.title')}
      </ButtonLink>
      {has('getOffer') && (
        <ButtonLink to="/validation/orders/new" variant="solid" color="brand">
          <Plus />
          {t('admin.sales.title')}
        </ButtonLink>
      )}
    </>
  );
  return <ListPage list={orderList} actions={links} />;
}
