import type { Product, ProductImage, ProductInput } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { withoutPrices } from '../pricing/seed';
import { imageHandlers } from './handlers/images';
import { productHandlers } from './handlers/products';
import { seedImages } from './seed/images';
import { seedProducts } from './seed/products';

declare module '../../engine/records' {
  interface Records {
    products: ProductInput & Pick<Product, 'id' | 'state'> & { code: string };
    images: Required<Omit<ProductImage, 'image' | 'products'>> & {
      mimeType: string;
      base64: string;
    };
  }
}

export const products: Area = {
  tag: 'products',
  handlers: [productHandlers, imageHandlers],
  collections: {
    products: {
      seed: ({ dataset }) => (dataset === 'empty' ? [] : seedProducts().map(withoutPrices)),
      loggedAs: 'product',
    },
    images: { seed: ({ dataset }) => (dataset === 'empty' ? [] : seedImages()), loggedAs: 'image' },
  },
  logTargets: { 'images/{id}': 'images' },
  refusedExamples: {
    404: [
      'getProduct',
      'updateProduct',
      'deleteProduct',
      'retireProduct',
      'restoreProduct',
      'deleteProductImage',
    ],
    422: ['createProduct'],
  },
};
