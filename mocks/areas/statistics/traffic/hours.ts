import { type Day, dayOf, endOfDay, startOfDay } from '@/lib/dates';
import type { DayRange } from '@/lib/day-range';

import { noise } from './noise';

export const HOUR_MS = 3_600_000;
// prettier-ignore
const SHARE_BY_HOUR = [
  0.1, 0.06, 0.04, 0.04, 0.05, 0.1, 0.25, 0.5, 0.75, 0.95, 1, 0.95,
  0.85, 0.9, 0.92, 0.88, 0.78, 0.7, 0.72, 0.8, 0.82, 0.65, 0.4, 0.2,
];
const SHARE_BY_WEEKDAY = [0.7, 1, 0.98, 0.96, 0.93, 0.8, 0.55];

export interface Hour {
  start: number;
  day: Day;
  ofDay: number;
  /** How busy it is, where a working day's peak is about 1. */
  share: number;
}

/** A day's hours. When the clocks change, 2 o'clock is missing or doubled. */
export function hoursOf(day: Day): Hour[] {
  const dayStart = startOfDay(day).getTime();
  const length = Math.ceil((endOfDay(day).getTime() - dayStart) / HOUR_MS);
  const weekdayShare = SHARE_BY_WEEKDAY[new Date(day).getUTCDay()] ?? 0;
  const dayShare = weekdayShare * (0.9 + 0.2 * noise(0, dayStart / HOUR_MS));
  return Array.from({ length }, (_, index) => {
    const ofDay = index < (length === 25 ? 3 : 2) ? index : index + 24 - length;
    const share = dayShare * (SHARE_BY_HOUR[ofDay] ?? 0);
    return { start: dayStart + index * HOUR_MS, day, ofDay, share };
  });
}

// Time zone conversions are slow, and each wallet needs every hour of a year.
const knownHours = new Map<number, Hour>();

export function hourAt(time: number): Hour {
  const known = knownHours.get(Math.floor(time / HOUR_MS));
  if (known) return known;
  for (const hour of hoursOf(dayOf(new Date(time)))) knownHours.set(hour.start / HOUR_MS, hour);
  return hourAt(time);
}

/** The hours that start between `from` and `to`, inclusive. */
export function hoursBetween(from: number, to: number) {
  const hours = [];
  for (let start = Math.ceil(from / HOUR_MS) * HOUR_MS; start <= to; start += HOUR_MS) {
    hours.push(hourAt(start));
  }
  return hours;
}

export const hoursIn = ({ from, to }: DayRange) =>
  hoursBetween(startOfDay(from).getTime(), endOfDay(to).getTime());
