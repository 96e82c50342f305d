import { type Day, endOfDay, startOfDay } from '@/lib/dates';
import { type DayRange, listDays } from '@/lib/day-range';

import type { Records } from './records';

type Project = Records['projects'];

const HOUR_MS = 3_600_000;
// prettier-ignore
const SHARE_BY_HOUR = [
  0.1, 0.06, 0.04, 0.04, 0.05, 0.1, 0.25, 0.5, 0.75, 0.95, 1, 0.95,
  0.85, 0.9, 0.92, 0.88, 0.78, 0.7, 0.72, 0.8, 0.82, 0.65, 0.4, 0.2,
];
const SHARE_BY_WEEKDAY = [0.7, 1, 0.98, 0.96, 0.93, 0.8, 0.55];
/** In thousandths of a credit, so that sums are exact. */
const REQUEST_PRICES = [139, 55, 99, 199, 399];

interface Hour {
  start: number;
  ofDay: number;
  share: number;
}

/** A number from 0 to 1 that depends on its two inputs alone. */
function noise(a: number, b: number) {
  let hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

/** A day's hours. When the clocks change, 2 o'clock is missing or doubled. */
export function hoursOf(day: Day, now: Date): Hour[] {
  const dayStart = startOfDay(day).getTime();
  const length = Math.ceil((endOfDay(day).getTime() - dayStart) / HOUR_MS);
  const weekdayShare = SHARE_BY_WEEKDAY[new Date(day).getUTCDay()] ?? 0;
  const dayShare = weekdayShare * (0.9 + 0.2 * noise(0, dayStart / HOUR_MS));
  return Array.from({ length }, (_, index) => {
    const ofDay = index < (length === 25 ? 3 : 2) ? index : index + 24 - length;
    const start = dayStart + index * HOUR_MS;
    const hasBegun = start <= now.getTime();
    return { start, ofDay, share: hasBegun ? dayShare * (SHARE_BY_HOUR[ofDay] ?? 0) : 0 };
  });
}

export const hoursIn = (range: DayRange, now: Date) =>
  listDays(range).flatMap((day) => hoursOf(day, now));

/** Traffic is computed, not stored, so every figure agrees and any day has some. */
export function measureTraffic(projects: readonly Project[], hours: Hour[]) {
  let requests = 0;
  let thousandths = 0;
  for (const { id, type, created, peakRequests } of projects) {
    const since = Date.parse(created);
    const price = type === 'api' ? (REQUEST_PRICES[id % REQUEST_PRICES.length] ?? 0) : 0;
    for (const { start, share } of hours) {
      if (start < since) continue;
      const count = Math.round(peakRequests * share * (0.5 + noise(id, start / HOUR_MS)));
      requests += count;
      thousandths += count * price;
    }
  }
  return { requests, credits: thousandths / 1000 };
}
