import { valuesAt } from '@/api/lists/fields';
import { isKeyOf, isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import type { Input } from '../../contract/validation';
import { collectionsOf } from './area';
import type { Call } from './call';
import type { Change } from './records';

/** The id at a key of `logTargets`. A list in the body gives one only if its items agree. */
function idAt(key: string, { path }: Operation, input: Input) {
  const parameter = /\{(\w+)\}$/.exec(key)?.[1];
  if (parameter) return path.includes(`/${key}`) ? Number(input.path[parameter]) : undefined;
  const [id, another] = new Set(isRecord(input.body) ? valuesAt(input.body, key) : []);
  return typeof id === 'number' && another === undefined ? id : undefined;
}

/** The record that a request names, which is known even if the write is refused. */
function namedBy({ areas, store }: Call, operation: Operation, input: Input) {
  const { area } = operation;
  const targets = Object.entries(areas.find(({ tag }) => tag === area)?.logTargets ?? {});
  if (isKeyOf(collectionsOf(areas), area)) targets.push(['{id}', area]);
  for (const [key, collection] of targets) {
    const id = idAt(key, operation, input);
    if (id) return { collection, id, after: store.find(collection, id) };
  }
  return undefined;
}

/** What a write is about: the record that it names, or else the one that it made. */
export function targetOf(
  call: Call,
  operation: Operation,
  input: Input,
  changes: Change[],
): Change | undefined {
  const named = namedBy(call, operation, input);
  // A deleted record is found only among the changes.
  if (named)
    return (
      changes.findLast(
        ({ collection, id }) => collection === named.collection && id === named.id,
      ) ?? named
    );
  // Changes to parts of several records belong to none of them.
  const [first, another] = changes;
  return first && (!another || collectionsOf(call.areas)[first.collection]?.loggedAs)
    ? first
    : undefined;
}
