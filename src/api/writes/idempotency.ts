// `crypto.randomUUID` is missing on plain HTTP.
import { v4 as uuid } from 'uuid';

import type { Call } from '../exchange';
import { fetcherFor } from '../requests';

const HEADER = 'Idempotency-Key';

/** After this long, sending the same thing again is taken as meant, and not as a retry. */
const RETRY_WITHIN_MS = 60 * 60_000;

/**
 * The last unconfirmed write to each record. Any other write to the record replaces it, or the second
 * pause of "pause, start, pause" would be taken for a retry.
 */
const unconfirmed = new Map<string, { request: string; key: string; sentAt: number }>();

const recordOf = (url: string) => url.replace(/(?<=\/\d+)\/.*/, '');

/** A retry of an unconfirmed write gets the same key, until `confirm` is called. */
export function takeKey({ method, url, data }: Call) {
  const request = JSON.stringify([method, url, data]);
  const record = recordOf(url);
  const last = unconfirmed.get(record);
  const isRetry = last?.request === request && Date.now() - last.sentAt < RETRY_WITHIN_MS;
  const write = { request, key: isRetry ? last.key : uuid(), sentAt: Date.now() };
  unconfirmed.set(record, write);

  function confirm() {
    if (unconfirmed.get(record) === write) unconfirmed.delete(record);
  }
  return { key: write.key, confirm };
}

/**
 * Another origin's CORS may refuse the header, which would look like a lost answer. So a harmless
 * request tries it first, and the write goes without it if that fails.
 */
export async function keyHeaderFor(url: string, key: string | undefined) {
  if (!key) return undefined;
  const headers = { [HEADER]: key };
  if (new URL(url, location.href).origin === location.origin) return headers;
  return fetcherFor(url, { method: 'HEAD', headers })(undefined).then(
    () => headers,
    () => undefined,
  );
}
