import {
  listProductsByProjectTypeQueryParams,
  listProductsQueryParams,
} from '@/api/generated/zod/products';

import type { Call } from '../call';
import {
  getGetProductMockHandler,
  getListProductsByProjectTypeMockHandler,
  getListProductsMockHandler,
} from '../generated/products/products.msw';
import { createListing, mapPage } from '../listing';
import type { Records } from '../records';

const listProducts = createListing<Records['products'], never>({
  searchIn: ({ name, code }) => [name, code],
  sortBy: {},
});

function present(record: Records['products']) {
  const { prices: _prices, limits: _limits, overlimitPrices: _overlimit, ...product } = record;
  return product;
}

export function productHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListProductsMockHandler(() => {
      const { limit, offset, search } = call.query(listProductsQueryParams);
      return mapPage(listProducts(store.all('products'), { limit, offset, search }), present);
    }),

    getListProductsByProjectTypeMockHandler(() => {
      const { projectType } = call.query(listProductsByProjectTypeQueryParams);
      return store
        .all('products')
        .filter((product) => product.projectType === projectType)
        .map((product) => ({ id: product.id, name: product.name }));
    }),

    getGetProductMockHandler(() => present(store.get('products', id))),
  ];
}
