import type { OverlimitPrices, Price, PriceLevel } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { seedProducts } from '../products/seed/products';
import { levelHandlers } from './handlers/levels';
import { priceHandlers } from './handlers/prices';
import { seedPriceLevels, seedPrices, withoutPrices } from './seed';

declare module '../../engine/records' {
  interface Records {
    priceLevels: Omit<PriceLevel, 'pricedProducts'>;
    prices: Pick<Price, 'levelId' | 'productId' | 'price'> & {
      id: number;
      overlimitPrices: OverlimitPrices;
    };
  }
}

export const pricing: Area = {
  tag: 'pricing',
  handlers: [levelHandlers, priceHandlers],
  collections: {
    priceLevels: {
      seed: ({ dataset }) => (dataset === 'empty' ? [] : seedPriceLevels()),
      loggedAs: 'priceLevel',
    },
    prices: {
      seed: ({ all }) => seedPrices(seedProducts(), all('priceLevels')),
      loggedUnder: { productId: 'products', levelId: 'priceLevels' },
    },
  },
  // In a state file from before price levels, the products hold their prices.
  migrate(saved) {
    const { products, prices, priceLevels = seedPriceLevels() } = saved;
    if (!products || prices) return saved;
    return {
      ...saved,
      products: products.map(withoutPrices),
      prices: seedPrices(products, priceLevels),
    };
  },
  logTargets: {
    'price-levels/{id}': 'priceLevels',
    'changes.levelId': 'priceLevels',
    'changes.productId': 'products',
  },
  refusedExamples: {
    404: ['getPriceLevel', 'updatePriceLevel', 'deletePriceLevel'],
    422: ['createPriceLevel', 'setPrices'],
  },
};
