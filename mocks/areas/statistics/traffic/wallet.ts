import type { Day } from '@/lib/dates';

import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { packagesOf } from '../../projects/relations';
import { demandOf, requestPriceOf } from './demand';
import { hourAt, hoursBetween } from './hours';

type Project = Records['projects'];
type Packages = readonly Records['creditPackages'][];

const NO_MOVEMENTS = { bought: 0, granted: 0, used: 0, expired: 0 };

/** Charges a project's traffic to its credit packages, hour by hour, in thousandths of a credit. */
function spend(project: Project, packages: Packages, now: Date) {
  const days = new Map<Day, typeof NO_MOVEMENTS>();
  const paidByHour = new Map<number, number>();
  function book(time: number, kind: keyof typeof NO_MOVEMENTS, amount: number) {
    if (amount === 0) return;
    const { day } = hourAt(time);
    const movements = days.get(day) ?? { ...NO_MOVEMENTS };
    movements[kind] += amount;
    days.set(day, movements);
  }

  // The package that expires first is spent first.
  const purses = packages
    .map(({ id, orderId, credits, validFrom, validTo }) => ({
      id,
      kind: orderId ? ('bought' as const) : ('granted' as const),
      left: Math.round(credits * 1000),
      from: Date.parse(validFrom),
      to: validTo ? Date.parse(validTo) : Number.MAX_SAFE_INTEGER,
    }))
    .filter(({ from }) => from <= now.getTime())
    .sort((a, b) => a.to - b.to);
  for (const { from, kind, left } of purses) book(from, kind, left);

  const [demand, price] = [demandOf(project, now), requestPriceOf(project)];
  for (const purse of purses) {
    // An hour is charged when it begins, so a new package is untouched until the next hour.
    const hours =
      project.peakRequests > 0
        ? hoursBetween(purse.from + 1, Math.min(purse.to - 1, now.getTime()))
        : [];
    for (const hour of hours) {
      if (purse.left === 0) break;
      const paid = paidByHour.get(hour.start) ?? 0;
      const amount = Math.min(demand(hour) * price - paid, purse.left);
      purse.left -= amount;
      paidByHour.set(hour.start, paid + amount);
      book(hour.start, 'used', amount);
    }
    if (purse.to > now.getTime()) continue;
    book(purse.to, 'expired', purse.left);
    purse.left = 0;
  }

  const remaining = new Map(purses.map(({ id, left }) => [id, left]));
  const balance = purses.reduce((sum, { left }) => sum + left, 0);
  return { days, paidByHour, remaining, balance };
}

const wallets = new WeakMap<Project, { key: string; wallet: ReturnType<typeof spend> }>();

export function walletOf(store: Store, project: Project, now: Date) {
  const packages = packagesOf(store, project.id);
  const hasPassed = (instant?: string | null) => Boolean(instant && instant <= now.toISOString());
  // A wallet changes only with a new hour, or when a package is changed, begins or ends.
  const key = JSON.stringify([
    hourAt(now.getTime()).start,
    packages.map((credit) => [credit, hasPassed(credit.validFrom), hasPassed(credit.validTo)]),
  ]);
  const known = wallets.get(project);
  if (known?.key === key) return known.wallet;
  const wallet = spend(project, packages, now);
  wallets.set(project, { key, wallet });
  return wallet;
}
