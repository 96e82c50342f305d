import type { Day } from '@/lib/dates';
import { endOf, startOf } from '@/lib/tariffs';

import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { packagesOf } from '../../projects/relations';
import { demandOf, requestPriceOf } from './demand';
import { type Hour, HOUR_MS, hourAt } from './hours';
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
  const isBusy = project.peakRequests > 0;
  const firstHour = Math.floor(Date.parse(project.created) / HOUR_MS);
  const hourCount = isBusy ? Math.ceil(now.getTime() / HOUR_MS) - firstHour + 1 : 0;
  // A typed array, because a busy project has tens of thousands of hours.
  const paidByHour = new Float64Array(Math.max(hourCount, 0));
  const paidIn = ({ start }: Hour) => paidByHour[start / HOUR_MS - firstHour] ?? 0;
  function book({ day }: Hour, kind: keyof typeof NO_MOVEMENTS, amount: number) {
    if (amount === 0) return;
    let movements = days.get(day);
    if (!movements) days.set(day, (movements = { ...NO_MOVEMENTS }));
    movements[kind] += amount;
  }

  const price = requestPriceOf(project);
  function charge(purse: Purse, from: number, to: number) {
    const demand = demandOf(store, project, now);
    for (let index = Math.ceil(from / HOUR_MS); index <= to / HOUR_MS && purse.left > 0; index++) {
      const hour = hourAt(index * HOUR_MS);
      const paid = paidIn(hour);
      const amount = Math.min(demand(hour) * price - paid, purse.left);
      purse.left -= amount;
      paidByHour[index - firstHour] = paid + amount;
      book(hour, 'used', amount);
    }
  }
  function expire(purse: Purse, time: number) {
    book(hourAt(time), 'expired', purse.left);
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
      if (!known) book(hourAt(from), credit.orderId ? 'bought' : 'granted', purse.left);
      if (from < to) {
        book(hourAt(from), 'granted', purse.lapsed);
        purse.left += purse.lapsed;
        purse.lapsed = 0;
      }
      // An hour is charged when it begins, so a new package is untouched until the next hour.
      if (isBusy) charge(purse, from + 1, Math.min(to - 1, until));
      if (to <= until) expire(purse, to);
    }
    since = until;
  }

  const remaining = new Map([...purses].map(([id, { left }]) => [id, left]));
  const balance = [...remaining.values()].reduce((sum, left) => sum + left, 0);
  return { days, paidIn, remaining, balance };
}

const wallets = new WeakMap<Project, { key: string; wallet: ReturnType<typeof spend> }>();

export function walletOf(store: Store, project: Project, now: Date) {
  // With no traffic to charge, a wallet is quicker to compute than its key.
  if (project.peakRequests === 0) return spend(store, project, now);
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
