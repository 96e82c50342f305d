import { DAY_MS } from './dates';
import type { Dated } from './tariffs';

/** How long the credit lasts at a daily rate. The package that expires first is spent first. */
export function daysLeft(
  packages: (Dated & { remaining?: number })[],
  dailyUse: number,
  now: Date,
) {
  const daysUntil = (instant: string | null | undefined) =>
    instant ? (Date.parse(instant) - now.getTime()) / DAY_MS : Infinity;
  const days = packages
    .filter(({ validFrom }) => !validFrom || daysUntil(validFrom) <= 0)
    .map(({ remaining = 0, validTo }) => ({ remaining, expiresIn: daysUntil(validTo) }))
    .sort((a, b) => a.expiresIn - b.expiresIn || 0)
    .reduce(
      (spent, { remaining, expiresIn }) =>
        Math.max(spent, Math.min(spent + remaining / dailyUse, expiresIn)),
      0,
    );
  return Math.floor(days);
}
