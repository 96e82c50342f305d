import { notFound } from '../../contract/refusal';
import type { Change, CollectionName, Collections, Records } from './records';

/**
 * Records and collections are replaced, never mutated. So a write is undone by restoring the old
 * references, and stores can share one seed.
 */
export class Store {
  #data: Partial<Collections>;
  #changes: Change[] = [];
  #lastWrite: Promise<unknown> = Promise.resolve();
  readonly #save: (data: Partial<Collections>) => void;

  constructor(
    data: Partial<Collections>,
    save: (data: Partial<Collections>) => void = () => undefined,
  ) {
    this.#data = data;
    this.#save = save;
  }

  /** What the running transaction has changed so far. */
  get changes(): readonly Change[] {
    return this.#changes;
  }

  all<Name extends CollectionName>(name: Name): readonly Records[Name][] {
    return this.#data[name] ?? [];
  }

  find<Name extends CollectionName>(name: Name, id: number | null | undefined) {
    // A binary search: records are kept in the order of their ids.
    const records = this.all(name);
    if (!id) return undefined;
    let [low, high] = [0, records.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((records[middle]?.id ?? 0) < id) low = middle + 1;
      else high = middle;
    }
    return records[low]?.id === id ? records[low] : undefined;
  }

  /** Refuses with 404 when there is no such record. */
  get<Name extends CollectionName>(name: Name, id: number) {
    const record = this.find(name, id);
    if (!record) throw notFound(`There is no record ${id} among the ${name}.`);
    return record;
  }

  insert<Name extends CollectionName>(name: Name, build: (id: number) => Records[Name]) {
    const records = this.all(name);
    // The audit log names deleted records by their ids, so no id is used twice.
    const spent = this.all('spentIds').findLast(({ collection }) => collection === name)?.spent;
    const after = build(Math.max(records.at(-1)?.id ?? 0, spent ?? 0) + 1);
    this.replaceAll(name, [...records, after]);
    this.#changes.push({ collection: name, id: after.id, after });
    return after;
  }

  update<Name extends CollectionName>(name: Name, id: number, fields: Partial<Records[Name]>) {
    return this.replace(name, { ...this.get(name, id), ...fields });
  }

  replace<Name extends CollectionName>(name: Name, after: Records[Name]) {
    const { id } = after;
    const before = this.get(name, id);
    const records = this.all(name);
    this.replaceAll(name, records.with(records.indexOf(before), after));
    this.#changes.push({ collection: name, id, before, after });
    return after;
  }

  remove(name: CollectionName, id: number) {
    const before = this.get(name, id);
    if (before === this.all(name).at(-1)) this.#spend(name, id);
    this.replaceAll(
      name,
      this.all(name).filter((record) => record !== before),
    );
    this.#changes.push({ collection: name, id, before });
  }

  replaceAll<Name extends CollectionName>(name: Name, records: readonly Records[Name][]) {
    this.#data = { ...this.#data, [name]: records };
  }

  #spend(collection: CollectionName, id: number) {
    const all = this.all('spentIds');
    if (all.some((entry) => entry.collection === collection && entry.spent > id)) return;
    this.replaceAll('spentIds', [...all, { id: all.length + 1, collection, spent: id }]);
  }

  /** Runs writes one at a time. Each is saved whole before it resolves, or undone whole. */
  transaction<Result>(write: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#lastWrite.then(async () => {
      const before = this.#data;
      this.#changes = [];
      try {
        const value = await write();
        if (this.#data !== before) this.#save(this.#data);
        return value;
      } catch (error) {
        this.#data = before;
        throw error;
      }
    });
    this.#lastWrite = result.catch(() => undefined);
    return result;
  }
}
