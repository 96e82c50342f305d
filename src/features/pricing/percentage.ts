/** What a changed price may be rounded to. */
export const ROUNDINGS = [0.01, 0.1, 1, 10, 100];
export const REQUEST_ROUNDING = 0.0001;

/**
 * Uses integers, so that a half always rounds up. Rounding never makes a price zero, or turns a cut
 * into a rise.
 */
export function changeByPercent(price: number, percent: number, rounding: number) {
  const units = (value: number) => BigInt(Math.round(value * 1e8));
  const exact = units(price) * BigInt(Math.round((100 + percent) * 100));
  const step = units(rounding) * 10_000n;
  const steps = (exact + step / 2n) / step;
  const changed = Number(steps * units(rounding)) / 1e8;
  return changed === 0 || (changed - price) * percent < 0 ? price : changed;
}
