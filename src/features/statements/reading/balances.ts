import { findReversals } from './reversals';
import type { Balances, Contents } from './statement';

/** Checks one statement against its balances: one pair for each currency, or none. */
export function checkBalances(contents: Contents, ...pairs: (Balances | undefined)[]): Contents {
  const known = pairs.filter((balances) => balances !== undefined);
  const booked = contents.entries.filter(({ mark }) => mark !== 'pending');
  const imbalances = known.flatMap((balances) => {
    const expected = booked
      .filter(({ currency }) => !balances.currency || !currency || currency === balances.currency)
      .reduce((sum, { minorAmount }) => sum + minorAmount, balances.opening);
    return expected === balances.closing ? [] : { ...balances, expected };
  });
  return {
    ...contents,
    imbalances,
    reversals: findReversals(booked, imbalances, known.length > 0),
  };
}
