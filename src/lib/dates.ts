import {
  type DateDuration,
  fromDate,
  parseDate,
  parseDateTime,
  toCalendarDate,
} from '@internationalized/date';

import { getConfig } from './config';

/** A calendar day, `2026-07-15`. Days begin and end in the configured time zone. */
export type Day = string;

/** A wall-clock minute in the configured time zone, `2026-07-15 08:30`. */
export type LocalDateTime = string;

export const DAY_MS = 86_400_000;

export const dayOf = (instant: Date | string): Day =>
  toCalendarDate(fromDate(new Date(instant), getConfig().timeZone)).toString();

export const localDateTimeOf = (instant: Date): LocalDateTime =>
  fromDate(instant, getConfig().timeZone).toString().slice(0, 16).replace('T', ' ');

export const today = () => dayOf(new Date());

export const shiftDay = (day: Day, duration: DateDuration): Day =>
  parseDate(day).add(duration).toString();

/** By calendar days, so the time of day stays the same when the clocks change. */
export const shiftInstant = (instant: string, days: number) =>
  fromDate(new Date(instant), getConfig().timeZone).add({ days }).toAbsoluteString();

export const startOfDay = (day: Day) => parseDate(day).toDate(getConfig().timeZone);

export const endOfDay = (day: Day) =>
  new Date(startOfDay(shiftDay(day, { days: 1 })).getTime() - 1);

export const instantOf = (local: LocalDateTime) =>
  parseDateTime(local.replace(' ', 'T')).toDate(getConfig().timeZone);

/** False in the hour that is skipped when the clocks go forward. */
export const timeExists = (local: LocalDateTime) => localDateTimeOf(instantOf(local)) === local;

/** The statistics service wants `+00:00` and no fractions. */
export const toOffsetTimestamp = (instant: Date) => `${instant.toISOString().slice(0, 19)}+00:00`;

/** Reads `15. 7. 2026`, `15.07.2026` or `2026-07-15`. */
export function parseDay(text: string): Day | undefined {
  const compact = text.replace(/\s/g, '');
  const parts = (
    /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>[12]\d{3})$/.exec(compact) ??
    /^(?<year>[12]\d{3})-(?<month>\d\d)-(?<day>\d\d)$/.exec(compact)
  )?.groups;
  if (!parts) return undefined;

  const day = [parts.year, parts.month, parts.day].map((part) => part?.padStart(2, '0')).join('-');
  const date = new Date(day);
  // Date rolls 31 February over into March.
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(day) ? day : undefined;
}

/** Reads any form of day followed by a 24-hour time. */
export function parseLocalDateTime(text: string): LocalDateTime | undefined {
  const [, date = '', time = ''] = /^(.+)\s((?:[01]?\d|2[0-3]):[0-5]\d)$/.exec(text.trim()) ?? [];
  const day = parseDay(date);
  return day && `${day} ${time.padStart(5, '0')}`;
}
