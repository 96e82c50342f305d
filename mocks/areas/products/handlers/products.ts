import type { Product, ProductInput, ProductState } from '@/api/generated/model';
import {
  createProductBody,
  listProductsByProjectTypeQueryParams,
  updateProductBody,
} from '@/api/generated/zod/products';
import { findCodeFault } from '@/lib/product-codes';

import { conflict, invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import { checkVersion, versionOf } from '../../../engine/versions';
import {
  getCreateProductMockHandler,
  getDeleteProductMockHandler,
  getGetProductMockHandler,
  getListProductsByProjectTypeMockHandler,
  getListProductsMockHandler,
  getRestoreProductMockHandler,
  getRetireProductMockHandler,
  getUpdateProductMockHandler,
} from '../../../generated/products/products.msw';
import {
  copyPrices,
  currencyOf,
  levelFor,
  priceAt,
  pricesOf,
  removePrices,
} from '../../pricing/prices';
import { countAwaiting, countSubscribers, isSold, movingTo } from '../dependents';
import { imageLink } from '../image-files';

type ProductRecord = Records['products'];

function present({ store, now }: Call, product: ProductRecord): Product {
  const level = levelFor(store.all('priceLevels'), undefined);
  const amount = priceAt(store.all('prices'), level, product.id)?.price;
  return {
    state: 'active',
    ...product,
    image: product.imageId ? imageLink(product.imageId) : undefined,
    listPrice: amount === undefined ? undefined : { amount, ...currencyOf(level) },
    subscribers: countSubscribers(store, product, now),
    isSold: isSold(store, product.id),
    version: versionOf(product),
    awaitedBy: countAwaiting(store, product),
  };
}

export function productHandlers(call: Call) {
  const { store, id } = call;

  function checked({ code: typed, ...input }: ProductInput, ownId: number): ProductRecord {
    const code = typed ?? store.find('products', ownId)?.code ?? `product_${ownId}`;
    const fault = findCodeFault(code);
    if (fault) throw invalid({ field: 'code', code: fault, message: 'cannot stand in an address' });
    if (store.all('products').some((other) => other.code === code && other.id !== ownId))
      throw invalid({ field: 'code', code: 'code_taken', message: 'belongs to another product' });
    if (input.imageId && !store.find('images', input.imageId))
      throw invalid({ field: 'imageId', code: 'image_gone', message: 'must name an image' });
    return { id: ownId, code, ...input };
  }

  function refuseIfAwaited(product: ProductRecord) {
    if (countAwaiting(store, product) > 0)
      throw conflict('product_awaited', 'Projects have it as their renewal or their free plan.');
  }

  function move(state: ProductState) {
    if ((store.get('products', id).state ?? 'active') === state)
      throw conflict('state_changed', `The product is already ${state}.`);
    store.update('products', id, { state });
  }

  return [
    getListProductsMockHandler(() => {
      const rows = store.all('products').map((product) => present(call, product));
      // `listRows` puts the last row first, and products are listed oldest first.
      return listRows(call, rows.reverse());
    }),

    getListProductsByProjectTypeMockHandler(() => {
      const { projectType } = call.query(listProductsByProjectTypeQueryParams);
      return store
        .all('products')
        .filter((product) => product.projectType === projectType && product.state !== 'retired')
        .map((product) => ({ id: product.id, name: product.name }));
    }),

    getGetProductMockHandler(() => present(call, store.get('products', id))),

    getCreateProductMockHandler(() => {
      const { copyPricesFrom, ...input } = checkVersion(call.body(createProductBody));
      if (copyPricesFrom && !store.find('products', copyPricesFrom))
        throw invalid({ field: 'copyPricesFrom', message: 'must name a product' });

      const product = store.insert('products', (newId) => checked(input, newId));
      if (copyPricesFrom)
        copyPrices(store, pricesOf(store.all('prices'), copyPricesFrom), { productId: product.id });
      return present(call, product);
    }),

    getUpdateProductMockHandler(() => {
      const before = store.get('products', id);
      const after = checked(checkVersion(call.body(updateProductBody), before), id);
      const changesKind = (['projectType', 'productType', 'billingPeriod'] as const).some(
        (field) => before[field] !== after[field],
      );
      if (changesKind && isSold(store, id))
        throw conflict('product_kind_fixed', 'A product that was sold keeps its kind.');
      if (changesKind) refuseIfAwaited(before);
      if (after.code !== before.code && movingTo(store, before).length > 0)
        throw invalid({ field: 'code', code: 'free_plan_code', message: 'marks the free plan' });
      return present(call, store.replace('products', { ...after, state: before.state }));
    }),

    getRetireProductMockHandler(() => move('retired')),
    getRestoreProductMockHandler(() => move('active')),

    getDeleteProductMockHandler(() => {
      if (isSold(store, id))
        throw conflict('product_sold', 'An order or a tariff names the product.');
      refuseIfAwaited(store.get('products', id));
      store.remove('products', id);
      removePrices(store, ({ productId }) => productId === id);
    }),
  ];
}
