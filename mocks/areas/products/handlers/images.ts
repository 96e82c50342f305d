import { z } from 'zod';

import { inspectImage } from '@/lib/images';

import { conflict, invalid } from '../../../../contract/refusal';
import { toBase64 } from '../../../engine/bytes';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getDeleteProductImageMockHandler,
  getListProductImagesMockHandler,
  getUploadProductImageMockHandler,
} from '../../../generated/products/products.msw';
import { imageLink } from '../image-files';

const productsShowing = (store: Store, id: number) =>
  store
    .all('products')
    .filter(({ imageId }) => imageId === id)
    .map((product) => ({ id: product.id, name: product.name }));

const present = (
  store: Store,
  { base64: _content, mimeType: _type, ...image }: Records['images'],
) => ({
  ...image,
  image: imageLink(image.id),
  products: productsShowing(store, image.id),
});

export function imageHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListProductImagesMockHandler(() =>
      mapPage(listRows(call, store.all('images')), (image) => present(store, image)),
    ),

    getUploadProductImageMockHandler(async () => {
      const { image, name } = call.body(z.object({ image: z.unknown(), name: z.string() }));
      const content = new Uint8Array(
        image instanceof Blob ? await image.arrayBuffer() : new ArrayBuffer(),
      );
      const found = inspectImage(content);
      if (typeof found === 'string')
        throw invalid({
          field: 'image',
          code: found,
          message: 'must be a whole PNG, JPEG or WebP of 5 MB at most',
        });

      const file = { name, ...found, size: content.length, base64: toBase64(content) };
      return present(
        store,
        store.insert('images', (newId) => ({ id: newId, ...file })),
      );
    }),

    getDeleteProductImageMockHandler(() => {
      const names = productsShowing(store, id).map(({ name }) => name);
      if (names.length > 0)
        throw conflict('image_in_use', `The image is used by ${names.join(', ')}.`);
      store.remove('images', id);
    }),
  ];
}
