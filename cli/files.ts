// The documents and images that a back end's records link to.

import type { Context } from 'hono';

import { sameOriginConfig } from '@/lib/config';
import { isRecord, parseJson } from '@/lib/objects';
import { BACK_END_PATH, toWebUrl } from '@/lib/urls';

import type { Operation } from '../contract/operations';
import { Refusal } from '../contract/refusal';
import { type Schema, shapeOf } from '../contract/schemas';
import { FILE_POLICY } from './headers';

/** Only these types are proxied, so the back end's other pages, such as metrics, are not exposed. */
const FILE_TYPE = /^(image\/|application\/(x-)?pdf|application\/(octet-stream|force-download))/i;

const answerSchemaOf = ({ responses, success }: Operation) =>
  responses[success]?.content?.['application/json']?.schema ?? {};

function hasFileField(schema: Schema): boolean {
  const { items, properties = {}, 'x-file': isFile = false } = shapeOf(schema);
  return isFile || [...Object.values(properties), items ?? []].flat().some(hasFileField);
}

export const linksToFiles = (operation: Operation) => hasFileField(answerSchemaOf(operation));

/** Maps the values that the contract marks with `x-file`, and keeps all others as they are. */
function mapFiles(schema: Schema, value: unknown, change: (link: string) => string): unknown {
  const { items, properties = {}, 'x-file': isFile } = shapeOf(schema);
  if (typeof value === 'string') return isFile && value ? change(value) : value;
  if (Array.isArray(value))
    return items ? value.map((item) => mapFiles(items, item, change)) : value;
  if (!isRecord(value)) return value;
  const fields = Object.entries(properties)
    .filter(([name]) => name in value)
    .map(([name, inner]) => [name, mapFiles(inner, value[name], change)] as const);
  return { ...value, ...Object.fromEntries(fields) };
}

/**
 * Points an answer's file links at this proxy, since the console sends tokens and loads images only
 * on its own origin. Returns nothing if no link needs it.
 */
export function localizeLinks(operation: Operation, text: string, api: string) {
  const { origin } = new URL(api);
  let isChanged = false;
  function localize(link: string) {
    const url = toWebUrl(link, `${api}/`);
    if (url?.origin !== origin) return link;
    const local = url.href.startsWith(`${api}/`)
      ? sameOriginConfig.apiUrl + url.href.slice(api.length)
      : BACK_END_PATH + url.pathname + url.search;
    isChanged ||= local !== link;
    return local;
  }

  const json = parseJson(text);
  const schema = answerSchemaOf(operation);
  // As in the console, a page may come as bare rows, and any other answer inside `data`.
  const rows = shapeOf(schema).properties?.data;
  const isWrapped = !rows && isRecord(json) && 'data' in json;
  const sent =
    rows && Array.isArray(json) ? rows : isWrapped ? { properties: { data: schema } } : schema;
  const localized = mapFiles(sent, json, localize);
  return isChanged ? JSON.stringify(localized) : undefined;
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
