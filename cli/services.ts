import { sameOriginConfig } from '@/lib/config';
import { isRecord } from '@/lib/objects';
import { toWebUrl } from '@/lib/urls';

import type { Operation } from '../contract/operations';

/** The flags that say where a real back end is. */
export interface ServiceOptions {
  api: string;
  statistics?: string;
  translations?: string;
}

export type Service = keyof ServiceOptions;
export type Services = ReturnType<typeof locateServices>;

export const serviceOf = ({ area }: Pick<Operation, 'area'>): Service =>
  area === 'statistics' || area === 'translations' ? area : 'api';

/** The message does not repeat the address, which may hold a password. */
function readAddress(service: Service, text: string) {
  const url = toWebUrl(text);
  if (!url)
    throw new Error(`--${service} must be an address that starts with http:// or https://.`);
  if (url.username || url.password || url.search || url.hash)
    throw new Error(`--${service} must not hold credentials, a query or a fragment.`);
  return url.href.replace(/\/+$/, '');
}

/** A service without a flag gets the contract's default address, relative to the API. */
export function locateServices(options: ServiceOptions) {
  const api = readAddress('api', options.api);
  const { statistics = new URL(sameOriginConfig.statisticsUrl, api).href, translations = api } =
    options;
  return {
    api,
    statistics: readAddress('statistics', statistics),
    translations: readAddress('translations', translations),
  };
}

/** `fetch` says only "fetch failed", and keeps the reason in the cause. */
export function whyNoAnswer(error: unknown): string {
  if (!isRecord(error)) return String(error);
  if (error.cause) return whyNoAnswer(error.cause);
  return String(error.message || error.code).trim();
}
