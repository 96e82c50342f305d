import { getConfig } from './config';

/** Where a proxy in front of the back end serves the files that are outside the API. */
export const BACK_END_PATH = '/back-end';

/** Only http(s) may become a link: a record could hold `javascript:`. */
export function toWebUrl(text: string, base?: string | URL) {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

/** A link in a record, which may be relative to the API. */
export const toServerUrl = (link: string) =>
  toWebUrl(link, new URL(`${getConfig().apiUrl}/`, window.location.origin));

/** Gives the path back only if it stays on this origin, which `//host` and `/\host` do not. */
export function toLocalPath(text: string | undefined) {
  const origin = 'http://console.invalid';
  const url = text?.startsWith('/') ? toWebUrl(text, origin) : undefined;
  if (url?.origin !== origin || url.pathname.startsWith('//')) return undefined;
  return url.pathname + url.search + url.hash;
}

/** Every value in a query string stays text: `1e5` and `00123` are not numbers. */
export type Search = Partial<Record<string, string>>;

export const parseSearch = (query: string): Search =>
  Object.fromEntries(new URLSearchParams(query));

export function stringifySearch(search: Search) {
  const entries = Object.entries(search).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return entries.length > 0 ? `?${new URLSearchParams(entries)}` : '';
}
