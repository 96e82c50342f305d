import { Package } from 'lucide-react';

import { getListProductsQueryOptions } from '@/api/generated/products';
import { productName } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { type PaletteSource, searchParams } from '@/components/search/source';

import { ProductBadge } from './product-state';

export const productSearch: PaletteSource = {
  title: 'admin.products.title',
  icon: Package,
  listPath: '/validation/products/products-list',
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListProductsQueryOptions(searchParams(search)));
    return data.map((product) => ({
      id: product.id,
      title: productName(product),
      detail: product.code,
      status: <ProductBadge product={product} />,
      link: recordLink('product', product.id),
      facts: [['admin.products.code', product.code]],
    }));
  },
};
