/** Where a list of names is kept. */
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
  /** A server that lacks something was not written from the contract, and gets closer checks. */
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
      // It may be another server by now, so the first lack puts all that worked in doubt.
      if (!isDoubtful()) working.set([]);
      lacking.set([...lacking.get(), name]);
    },
  };
}

export type Abilities = ReturnType<typeof createAbilities>;
