import type { Balances, Entry, Imbalance } from './statement';

export function findImbalances(balances: Balances | undefined, entries: Entry[]): Imbalance[] {
  if (!balances) return [];
  const expected = entries
    .filter(({ mark }) => mark !== 'pending')
    .reduce((sum, { minorAmount }) => sum + minorAmount, balances.opening);
  return expected === balances.closing ? [] : [{ ...balances, expected }];
}
