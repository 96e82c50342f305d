import { Button } from '@chakra-ui/react';
import { createFileRoute, Link } from '@tanstack/react-router';
import { Plus, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { orderList, type OrderListSearch } from '@/features/orders/order-list';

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
      <Button asChild>
        <Link to="/validation/orders/import">
          <Upload />
          {t('admin.import.title')}
        </Link>
      </Button>
      {has('getOffer') && (
        <Button asChild variant="solid" colorPalette="brand">
          <Link to="/validation/orders/new">
            <Plus />
            {t('admin.sales.title')}
          </Link>
        </Button>
      )}
    </>
  );
  return <ListPage list={orderList} actions={links} />;
}
