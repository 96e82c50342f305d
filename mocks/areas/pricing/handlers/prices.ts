import type { Price, PriceChange } from '@/api/generated/model';
import { listPricesQueryParams, setPricesBody } from '@/api/generated/zod/pricing';
import { toMinorUnits } from '@/lib/money';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getListPricesMockHandler,
  getSetPricesMockHandler,
} from '../../../generated/pricing/pricing.msw';
import { currencyOf, priceAt } from '../prices';

function present(store: Store, level: Records['priceLevels'], product: Records['products']): Price {
  const { price, overlimitPrices = {} } = priceAt(store.all('prices'), level, product.id) ?? {};
  return {
    levelId: level.id,
    levelName: level.name,
    ...currencyOf(level),
    productId: product.id,
    productName: product.name,
    productState: product.state ?? 'active',
    price,
    overlimitPrices: product.projectType === 'web' ? overlimitPrices : undefined,
  };
}

function applyChange(
  store: Store,
  { levelId, productId, serviceCode, price }: PriceChange,
  index: number,
) {
  const refuse = (field: string, message: string) =>
    invalid({ field: `changes.${index}.${field}`, message });
  const level = store.find('priceLevels', levelId);
  const product = store.find('products', productId);
  if (!level) throw refuse('levelId', 'must name a price level');
  if (!product) throw refuse('productId', 'must name a product');
  if (serviceCode && product.projectType !== 'web')
    throw refuse('serviceCode', 'is for web products only');
  if (!serviceCode && price !== null && toMinorUnits(price) / 100 !== price)
    throw refuse('price', 'must have two decimals at most');

  const { id, overlimitPrices } =
    priceAt(store.all('prices'), level, productId) ??
    store.insert('prices', (newId) => ({ id: newId, levelId, productId, overlimitPrices: {} }));
  if (!serviceCode) return void store.update('prices', id, { price: price ?? undefined });

  const { [serviceCode]: _old, ...others } = overlimitPrices;
  store.update('prices', id, {
    overlimitPrices: price === null ? others : { ...overlimitPrices, [serviceCode]: price },
  });
}

export function priceHandlers(call: Call) {
  const { store } = call;
  return [
    getListPricesMockHandler(() => {
      const { levelId, productId } = call.query(listPricesQueryParams);
      const products = store.all('products').filter(({ id }) => !productId || id === productId);
      return store
        .all('priceLevels')
        .filter(({ id }) => !levelId || id === levelId)
        .flatMap((level) => products.map((product) => present(store, level, product)));
    }),

    getSetPricesMockHandler(() => {
      call
        .body(setPricesBody)
        .changes.forEach((change, index) => applyChange(store, change, index));
    }),
  ];
}
