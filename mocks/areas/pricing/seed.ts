import type { CurrencyCode } from '@/api/generated/model';
import { CURRENCIES } from '@/lib/money';

import type { Collections, Records } from '../../engine/records';

/** A product with its prices inline, as in the seed and in state files from before price levels. */
export type PricedProduct = Records['products'] & {
  prices?: Record<CurrencyCode, number>;
  overlimitPrices?: Record<CurrencyCode, Record<string, number>>;
};

const WESTERN_EUROPE = 3;

export const seedPriceLevels = (): Records['priceLevels'][] => [
  {
    id: 1,
    name: 'Česko',
    currencyCode: 'CZK',
    ...CURRENCIES.CZK,
    countries: ['CZ'],
    isDefault: true,
  },
  {
    id: 2,
    name: 'Slovensko',
    currencyCode: 'EUR',
    ...CURRENCIES.EUR,
    countries: ['SK'],
    isDefault: false,
  },
  {
    id: WESTERN_EUROPE,
    name: 'Západní Evropa',
    currencyCode: 'EUR',
    ...CURRENCIES.EUR,
    currencySignIsBefore: true,
    countries: ['AT', 'BE', 'DE', 'FR', 'NL'],
    isDefault: false,
  },
];

/** Each level gets the prices in its currency. Database products are not sold in Western Europe. */
export const seedPrices = (
  products: readonly PricedProduct[],
  levels: Collections['priceLevels'],
): Records['prices'][] =>
  levels
    .flatMap(({ id: levelId, currencyCode }) =>
      products
        .filter(({ projectType }) => projectType !== 'db' || levelId !== WESTERN_EUROPE)
        .map(({ id: productId, prices, overlimitPrices }) => ({
          levelId,
          productId,
          price: prices?.[currencyCode],
          overlimitPrices: overlimitPrices?.[currencyCode] ?? {},
        })),
    )
    .map((price, index) => ({ id: index + 1, ...price }));

export const withoutPrices = ({
  prices: _prices,
  overlimitPrices: _overlimit,
  ...product
}: PricedProduct) => product;
