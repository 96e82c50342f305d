import { sameOriginConfig } from '@/lib/config';

import { fromBase64 } from '../../engine/bytes';
import type { Store } from '../../engine/store';

const IMAGES_PATH = `${sameOriginConfig.apiUrl}/files/images/`;

export const imageLink = (id: number) => `${IMAGES_PATH}${id}`;

/** An `img` element sends no token, so the files are public, as they would be on a CDN. */
export function serveImage(store: Store, request: Request) {
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || !pathname.startsWith(IMAGES_PATH)) return undefined;

  const { base64, mimeType } = store.get('images', Number(pathname.slice(IMAGES_PATH.length)));
  return new Response(fromBase64(base64), { headers: { 'Content-Type': mimeType } });
}
