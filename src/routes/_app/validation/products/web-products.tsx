import { createFileRoute } from '@tanstack/react-router';

import { prefetchList } from '@/components/list/list-state';
import { productLists } from '@/features/products/product-lists';
import { ProductsPage } from '@/features/products/products-page';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/products/web-products')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, productLists.web, deps),
  component: () => <ProductsPage of="web" />,
});
