import pMap from 'p-map';

import { DAY_MS } from '@/lib/dates';
import { isRecord } from '@/lib/objects';

import { getOperation } from '../../mocks/contract';
import type { Exchange, Parameters } from './client';
import { isSuccess } from './expectations';
import { type Fixtures, REFERENCE } from './fixtures';
import { skipped } from './outcomes';
import { pathsOfFilter, rowsOf, valueAt } from './pointers';
import type { Run } from './run';

const TIME = /^\$now(?:([+-]\d{1,4})d)?$/;

/** A server that ignores a lookup's filter would point a write at somebody else's record. */
function requireFiltered({ call, json }: Exchange) {
  const filter = call.parameters?.filter;
  for (const [key, wanted] of Object.entries(isRecord(filter) ? filter : {})) {
    const strays = (rowsOf(json) ?? []).some((row) => {
      const values = pathsOfFilter(key).map((path) => valueAt(row, `/${path}`));
      return values.some((value) => typeof value === typeof wanted && value !== wanted);
    });
    if (strays) throw skipped(`${call.operation.id} ignored the lookup's filter "${key}".`);
  }
}

/** Puts values in place of the references and the times that a fixtures file holds. */
export function createResolver(run: Run, { lookups }: Fixtures, written: Map<string, Exchange>) {
  // Asked once, so that all the writes which share a lookup go to one record.
  const found = new Map<string, Exchange>();

  async function answerOf(name: string) {
    const lookup = lookups[name];
    if (!lookup) return written.get(name);
    const operation = getOperation(lookup.operation);
    const exchange =
      found.get(name) ??
      (await run.session.send({ operation, parameters: await resolveAll(lookup.parameters) }));
    found.set(name, exchange);
    requireFiltered(exchange);
    return exchange;
  }

  async function resolveText(text: string) {
    const time = TIME.exec(text);
    if (time) return new Date(Date.now() + Number(time[1] ?? 0) * DAY_MS).toISOString();
    const [, name, pointer = ''] = REFERENCE.exec(text) ?? [];
    if (!name) return text;

    const answer = await answerOf(name);
    const value = answer && isSuccess(answer) ? valueAt(answer.json, pointer) : undefined;
    if (value === undefined) throw skipped(`The fixtures found nothing at ${text}.`);
    return value;
  }

  async function resolve(value: unknown): Promise<unknown> {
    if (typeof value === 'string') return resolveText(value);
    if (Array.isArray(value)) return pMap(value, resolve, { concurrency: 1 });
    return isRecord(value) ? resolveAll(value) : value;
  }

  async function resolveAll(values: Parameters) {
    const resolved: Parameters = {};
    for (const [name, value] of Object.entries(values)) resolved[name] = await resolve(value);
    return resolved;
  }

  return resolveAll;
}
