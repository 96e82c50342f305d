// The figures that say where a project is heading: its credit, its traffic and its limits.

import { dayOf, endOfDay, startOfDay } from '@/lib/dates';
import { listDays, wholeDays } from '@/lib/day-range';
import { daysLeft } from '@/lib/days-left';
import { sumOf } from '@/lib/numbers';
import { currentTariff } from '@/lib/tariffs';

import { derived } from '../../engine/derived';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { demandOf, usageByService } from '../statistics/traffic/demand';
import { hoursBetween } from '../statistics/traffic/hours';
import { servedTo } from '../statistics/traffic/served';
import { walletOf } from '../statistics/traffic/wallet';
import { planOf } from './plans';
import { packagesOf, tariffsOf } from './relations';

type Project = Records['projects'];
type Wallet = ReturnType<typeof walletOf>;

const RATE_DAYS = 14;
const COMPARED_DAYS = 30;

/** The same for every project of one request, and slow to work out. */
const calendarOf = derived((now: Date) => {
  const hoursByDay = listDays(wholeDays(2 * COMPARED_DAYS, dayOf(now))).map((day) =>
    hoursBetween(startOfDay(day).getTime(), endOfDay(day).getTime()),
  );
  return {
    rateDays: listDays(wholeDays(RATE_DAYS, dayOf(now))),
    hoursByDay,
    latestHours: hoursByDay.slice(COMPARED_DAYS).flat(),
  };
});

export function dailyUseOf({ days }: Wallet, now: Date) {
  // Days without usage, as when the credit ran out, would lower the average.
  const used = calendarOf(now)
    .rateDays.map((day) => days.get(day)?.used ?? 0)
    .filter(Boolean);
  return Math.round(sumOf(used) / Math.max(used.length, 1)) / 1000;
}

export const presentPackages = (store: Store, projectId: number, { remaining }: Wallet) =>
  packagesOf(store, projectId).map(({ tariffId: _tariff, ...credits }) => ({
    ...credits,
    remaining: (remaining.get(credits.id) ?? credits.credits * 1000) / 1000,
  }));

const isBusy = ({ peakRequests, archivedAt }: Project) => peakRequests > 0 && !archivedAt;

export function creditDaysLeftOf(store: Store, project: Project, now: Date) {
  if (project.type !== 'api' || !isBusy(project)) return null;
  const wallet = walletOf(store, project, now);
  const dailyUse = dailyUseOf(wallet, now);
  if (wallet.balance === 0 || dailyUse === 0) return null;
  return daysLeft(presentPackages(store, project.id, wallet), dailyUse, now);
}

export function usageChangeOf(store: Store, project: Project, now: Date) {
  if (!isBusy(project)) return null;
  const { requests } = servedTo(store, project, now);
  const days = calendarOf(now).hoursByDay.map((hours) => sumOf(hours.map(requests)));
  if (days.includes(0)) return null;
  const [earlier, later] = [sumOf(days.slice(0, COMPARED_DAYS)), sumOf(days.slice(COMPARED_DAYS))];
  return Math.round((100 * (later - earlier)) / earlier);
}

export function limitShareOf(store: Store, project: Project, now: Date) {
  const limits = isBusy(project) && planOf(store, project, now)?.product.limits;
  if (!limits || currentTariff(tariffsOf(store, project.id), now)?.isDemo) return null;
  const used = usageByService(demandOf(store, project, now), calendarOf(now).latestHours);
  const shares = Object.entries(limits).map(([code, limit]) => limit && (used[code] ?? 0) / limit);
  return Math.floor(100 * Math.max(0, ...shares));
}
