// The documents and images that a back end's records link to.

import type { Context } from 'hono';

import { sameOriginConfig } from '@/lib/config';
import { BACK_END_PATH, toWebUrl } from '@/lib/urls';

import { Refusal } from '../contract/refusal';
import { FILE_POLICY } from './headers';

/** Only these types are proxied, so the back end's other pages, such as metrics, are not exposed. */
const FILE_TYPE = /^(image\/|application\/(x-)?pdf|application\/(octet-stream|force-download))/i;

/** Points links at this proxy, since the console sends tokens and loads images only on its own origin. */
export function localizeLinks(json: unknown, api: string) {
  const { origin } = new URL(api);
  return JSON.stringify(json, (key, value: unknown) => {
    const isLink = /(link|image|avatar)$/i.test(key) && typeof value === 'string' && value !== '';
    const url = isLink ? toWebUrl(value, `${api}/`) : undefined;
    if (url?.origin !== origin) return value;
    return url.href.startsWith(`${api}/`)
      ? sameOriginConfig.apiUrl + url.href.slice(api.length)
      : BACK_END_PATH + url.pathname + url.search;
  });
}

/** Where a request below `BACK_END_PATH` goes: the same path on the API's origin. */
export function fileAddress({ req }: Context, api: string) {
  const { pathname, search } = new URL(req.url);
  return new URL(api).origin + pathname.replace(/^\/[^/]*/, '') + search;
}

export async function toFile(response: Response) {
  if (response.ok && !FILE_TYPE.test(response.headers.get('Content-Type') ?? '')) {
    await response.body?.cancel();
    return new Refusal(404, { detail: 'This is not a document or an image.' }).toResponse();
  }
  response.headers.set('Content-Security-Policy', FILE_POLICY);
  return response;
}
