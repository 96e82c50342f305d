import type { Day } from '@/lib/dates';
import { endOf, startOf } from '@/lib/tariffs';

import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { packagesOf } from '../../projects/relations';
import { demandOf, requestPriceOf } from './demand';
import { hourAt, hoursBetween } from './hours';
import { termsOf } from './terms';

type Project = Records['projects'];

/** A package's credits. The `lapsed` ones come back if it is prolonged. */
interface Purse {
  left: number;
  lapsed: number;
}

const NO_MOVEMENTS = { bought: 0, granted: 0, used: 0, expired: 0 };

/** Charges a project's traffic to its credit packages, hour by hour, in thousandths of a credit. */
function spend(store: Store, project: Project, now: Date) {
  const days = new Map<Day, typeof NO_MOVEMENTS>();
  const paidByHour = new Map<number, number>();
  function book(time: number, kind: keyof typeof NO_MOVEMENTS, amount: number) {
    if (amount === 0) return;
    const { day } = hourAt(time);
    const movements = days.get(day) ?? { ...NO_MOVEMENTS };
    movements[kind] += amount;
    days.set(day, movements);
  }

  const [demand, price] = [demandOf(store, project, now), requestPriceOf(project)];
  function charge(purse: Purse, from: number, to: number) {
    for (const hour of project.peakRequests > 0 ? hoursBetween(from, to) : []) {
      if (purse.left === 0) break;
      const paid = paidByHour.get(hour.start) ?? 0;
      const amount = Math.min(demand(hour) * price - paid, purse.left);
      purse.left -= amount;
      paidByHour.set(hour.start, paid + amount);
      book(hour.start, 'used', amount);
    }
  }
  function expire(purse: Purse, time: number) {
    book(time, 'expired', purse.left);
    purse.lapsed += purse.left;
    purse.left = 0;
  }

  const purses = new Map<number, Purse>();
  let since = -Infinity;
  for (const { until, packages } of termsOf(store, project, now)) {
    // The package that expires first is spent first.
    for (const credit of packages.toSorted((a, b) => endOf(a) - endOf(b) || a.id - b.id)) {
      const [from, to] = [Math.max(startOf(credit), since), Math.max(endOf(credit), since)];
      const known = purses.get(credit.id);
      // Its start was moved to a later time after it had begun.
      if (known && from > since) expire(known, since);
      if (from > until) continue;

      const purse = known ?? { left: Math.round(credit.credits * 1000), lapsed: 0 };
      purses.set(credit.id, purse);
      if (!known) book(from, credit.orderId ? 'bought' : 'granted', purse.left);
      if (from < to) {
        book(from, 'granted', purse.lapsed);
        purse.left += purse.lapsed;
        purse.lapsed = 0;
      }
      // An hour is charged when it begins, so a new package is untouched until the next hour.
      charge(purse, from + 1, Math.min(to - 1, until));
      if (to <= until) expire(purse, to);
    }
    since = until;
  }

  const remaining = new Map([...purses].map(([id, { left }]) => [id, left]));
  const balance = [...remaining.values()].reduce((sum, left) => sum + left, 0);
  return { days, paidByHour, remaining, balance };
}

const wallets = new WeakMap<Project, { key: string; wallet: ReturnType<typeof spend> }>();

export function walletOf(store: Store, project: Project, now: Date) {
  const packages = packagesOf(store, project.id);
  const hasPassed = (instant?: string | null) => Boolean(instant && instant <= now.toISOString());
  // A wallet changes only with a new hour or new terms, or when a package is changed, begins or ends.
  const key = JSON.stringify([
    hourAt(now.getTime()).start,
    termsOf(store, project, now).length,
    packages.map((credit) => [credit, hasPassed(credit.validFrom), hasPassed(credit.validTo)]),
  ]);
  const known = wallets.get(project);
  if (known?.key === key) return known.wallet;
  const wallet = spend(store, project, now);
  wallets.set(project, { key, wallet });
  return wallet;
}
