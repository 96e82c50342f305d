import type { Entry, Imbalance, Movement, Reversal } from './statement';

/**
 * Everything in a statement that may have taken an incoming transfer back. Banks disagree on the
 * direction of a reversal, so an incoming one is cleared only by balances that add up.
 */
export function findReversals(entries: Entry[], imbalances: Imbalance[], hasBalances: boolean) {
  const isUnbalanced = imbalances.length > 0;
  const listed = entries.filter(({ mark, minorAmount, symbol }) =>
    mark === 'reversal'
      ? minorAmount < 0 || isUnbalanced || !hasBalances
      : isUnbalanced && !mark && minorAmount < 0 && symbol,
  );
  // Money that is missing from the closing balance may be a reversal on a lost or damaged line.
  const missing = imbalances
    .map(({ expected, closing }) => ({ minorAmount: expected - closing }))
    .filter(({ minorAmount }) => minorAmount > 0);
  return [...listed, ...missing];
}

const signatureOf = ({ minorAmount, symbol }: Reversal) => [Math.abs(minorAmount), symbol].join();

/** A reversal without a symbol may belong to any transfer of its amount. */
export function flagReversed(movements: Movement[], reversals: Reversal[]) {
  const reversed = new Set(reversals.map(signatureOf));
  return movements.map((movement) => ({
    ...movement,
    mayBeReversed: [movement, { minorAmount: movement.minorAmount }].some((reversal) =>
      reversed.has(signatureOf(reversal)),
    ),
  }));
}
