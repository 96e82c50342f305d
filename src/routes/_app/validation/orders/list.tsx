import { Button } from '@chakra-ui/react';
import { createFileRoute, Link } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { orderList } from '@/features/orders/order-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/orders/list')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, orderList, deps),
  component: OrdersPage,
});

function OrdersPage() {
  const { t } = useTranslation();
  const importLink = (
    <Button asChild>
      <Link to="/validation/orders/import">
        <Upload />
        {t('admin.import.title')}
      </Link>
    </Button>
  );
  return <ListPage list={orderList} actions={importLink} />;
}
