import pMap from 'p-map';

import { DAY_MS } from '@/lib/dates';
import { isRecord } from '@/lib/objects';

import { getOperation } from '../../contract/operations';
import { asFailure } from './client';
import type { Call, Exchange, Parameters } from './exchange';
import { type Fixtures, REFERENCE } from './fixtures';
import { openList } from './lists/list';
import { skipped } from './outcomes';
import { splitParameters } from './parameters';
import { valueAt } from './pointers';
import type { Run } from './run';

const TIME = /^\$now(?:([+-]\d{1,4})d)?$/;

/** Lists go through the console's lister, so that an ignored filter cannot select the wrong record. */
async function lookUp({ session }: Run, call: Call) {
  if (!call.operation.isPaged) return (await session.send(call)).json;
  const { lister } = openList(session, call);
  return lister.list(splitParameters(call).query).catch((error: unknown) => {
    const { kind, status = kind } = asFailure(error);
    throw skipped(`${call.operation.id} could not give the lookup's rows (${status}).`);
  });
}

/** Makes a function that resolves the `$name#/pointer` and `$now` values of a fixtures file. */
export function createResolver(run: Run, { lookups }: Fixtures, written: Map<string, Exchange>) {
  // Each lookup runs once, so that the writes that share it use the same record.
  const found = new Map<string, unknown>();

  async function answerOf(name: string) {
    const lookup = lookups[name];
    if (!lookup) return written.get(name)?.json;
    if (!found.has(name)) {
      const parameters = await resolveAll(lookup.parameters);
      found.set(name, await lookUp(run, { operation: getOperation(lookup.operation), parameters }));
    }
    return found.get(name);
  }

  async function resolveText(text: string) {
    const time = TIME.exec(text);
    if (time) return new Date(Date.now() + Number(time[1] ?? 0) * DAY_MS).toISOString();
    const [, name, pointer = ''] = REFERENCE.exec(text) ?? [];
    if (!name) return text;

    const value = valueAt(await answerOf(name), pointer);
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
