import { CURRENCIES } from '@/lib/money';

import { indexBy } from '../../engine/derived';
import type { Collections, Records } from '../../engine/records';
import type { Store } from '../../engine/store';

type Level = Records['priceLevels'];

const pricesByProduct = indexBy((price: Records['prices']) => price.productId);

export const pricesOf = (prices: Collections['prices'], productId: number) =>
  pricesByProduct(prices, productId);

export const priceAt = (
  prices: Collections['prices'],
  level: Pick<Level, 'id'> | undefined,
  productId: number,
) => pricesOf(prices, productId).find(({ levelId }) => levelId === level?.id);

export const levelFor = (levels: Collections['priceLevels'], country: string | undefined) =>
  levels.find(({ countries }) => country && countries.includes(country)) ??
  levels.find(({ isDefault }) => isDefault);

/** Without a price level, the currency is CZK. */
export const currencyOf = (level: Level | undefined) => {
  const { currencyCode, currencySign, currencySignIsBefore } = level ?? {
    currencyCode: 'CZK' as const,
    ...CURRENCIES.CZK,
  };
  return { currencyCode, currencySign, currencySignIsBefore };
};

/** A project's price level is that of its invoice profile's country. */
export const levelOf = (store: Store, { invoiceProfileId }: Records['projects']) =>
  levelFor(store.all('priceLevels'), store.find('invoiceProfiles', invoiceProfileId)?.country);

export function priceListOf(store: Store, project: Records['projects']) {
  const level = levelOf(store, project);
  return {
    currency: currencyOf(level),
    find: (productId: number) => priceAt(store.all('prices'), level, productId),
  };
}

export function copyPrices(
  store: Store,
  originals: Collections['prices'],
  to: { levelId: number } | { productId: number },
) {
  for (const original of originals) store.insert('prices', (id) => ({ ...original, id, ...to }));
}

export function removePrices(store: Store, isTheirs: (price: Records['prices']) => boolean) {
  for (const { id } of store.all('prices').filter(isTheirs)) store.remove('prices', id);
}
