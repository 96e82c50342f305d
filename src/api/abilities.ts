/** Storage for a list of ability names. */
export interface Names {
  get: () => string[];
  set: (names: string[]) => void;
}

/**
 * What a server can and cannot do. A name is an operation's id, or a part of a list:
 * `listOrders.search`, `listOrders.sort.paidAt`, `listOrders.filter.seen`, `listOrders.paging`.
 * A shorter name, such as `listOrders.filter`, covers the longer ones.
 */
export function createAbilities(declared: () => string[], lacking: Names, working: Names) {
  const allLacking = () => [...declared(), ...lacking.get()];
  const lacks = (name: string) => allLacking().some((known) => `${name}.`.startsWith(`${known}.`));
  const works = (name: string) => working.get().includes(name);
  /** A server that lacks anything was not built from the contract, so it gets extra checks. */
  const isDoubtful = () => allLacking().length > 0;

  return {
    lacks,
    works,
    isDoubtful,
    learnWorks(name: string) {
      if (!works(name)) working.set([...working.get(), name]);
    },
    learnLacks(name: string) {
      if (lacks(name)) return;
      // The server may have been replaced, so the first lack resets what was known to work.
      if (!isDoubtful()) working.set([]);
      lacking.set([...lacking.get(), name]);
    },
  };
}

export type Abilities = ReturnType<typeof createAbilities>;
