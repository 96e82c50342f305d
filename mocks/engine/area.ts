import type { HttpHandler } from 'msw';

import type { OperationId } from '@/api/operations';

import type { Call } from './call';
import type { Change, CollectionName, Collections, Records } from './records';
import type { Dataset } from './scenarios';

export interface SeedContext {
  dataset: Dataset;
  now: Date;
  /** Returns another collection, from the state file or else seeded on demand. */
  all: <Name extends CollectionName>(name: Name) => readonly Records[Name][];
}

interface Collection<Name extends CollectionName> {
  /** Gives the records in the order of their ids. */
  seed: (context: SeedContext) => Collections[Name];
  /** The record type that the audit log shows for a write, such as `order`. */
  loggedAs?: string;
  /** For a part of another record: the field that holds its parent's id, and where the parent is. */
  loggedUnder?: Partial<Record<keyof Records[Name], CollectionName>>;
}

/** The sandbox's handlers and data for one tag of the contract. */
export interface Area {
  tag: string;
  /** Each gives generated handlers their resolvers, and is called anew for a request. */
  handlers: ((call: Call) => HttpHandler[])[];
  collections?: { [Name in CollectionName]?: Collection<Name> };
  /** Updates a state file's collections, before the missing ones are seeded. */
  migrate?: (saved: Partial<Collections>) => Partial<Collections>;
  /**
   * Where a write names the record that it is logged under, and that record's collection. A key is
   * a part of the path that ends in a parameter, or a field of the body. The first that fits wins,
   * and after these `{id}` stands for the collection with the area's name.
   */
  logTargets?: Record<string, CollectionName>;
  /** The records whose history shows a change, such as `projects/42`. */
  logSubjects?: (change: Change) => string[];
  /** For contract.test.ts: by status, the operations that refuse the contract's example request. */
  refusedExamples?: Record<number, OperationId[]>;
}

export const collectionsOf = (areas: Area[]) =>
  areas.reduce<NonNullable<Area['collections']>>(
    (all, { collections }) => ({ ...all, ...collections }),
    {},
  );
