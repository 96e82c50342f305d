import { createFileRoute } from '@tanstack/react-router';

import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { productLists, type ProductListSearch } from '@/features/products/product-lists';
import { ProductsPage } from '@/features/products/products-page';

export const Route = createFileRoute('/_app/validation/products/products-list')({
  validateSearch: listSearch<ProductListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, productLists.all, deps),
  component: () => <ProductsPage of="all" />,
});
