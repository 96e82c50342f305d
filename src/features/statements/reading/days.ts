import { type Day, dayOf, parseDay, shiftDay } from '@/lib/dates';

import { Unreadable } from './faults';

export type DateOrder = 'day_first' | 'month_first';

const LONGEST_DATE = 40;
const EXCEL_EPOCH = '1899-12-30';
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const TIME = /[T ]\s*\d\d?:\d\d.*$|(?<=^\d{4}-\d\d-\d\d)(Z|[+-]\d\d:\d\d)$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;
/** An Excel date serial, from 1982 to 2064. */
const EXCEL_DAY = /^[3-5]\d{4}([.,]\d+)?$/;
const SLASHED = /^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)$/;
const UNAMBIGUOUS = [
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)$/,
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)[- ](?<month>[a-z]{3})[a-z]*[- ](?<year>\d{4}|\d\d)$/i,
  /^(?<month>[a-z]{3})[a-z]* (?<day>\d\d?), (?<year>\d{4})$/i,
];

export function toDay(day = '', month = '', year = '') {
  const monthNumber = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
  return parseDay(`${day}.${monthNumber}.${year.padStart(4, '20')}`);
}

const withoutTime = (text: string) =>
  text.slice(0, LONGEST_DATE).replace(/\s/g, ' ').trim().replace(TIME, '').trim();

/** Detects whether day or month comes first. Undefined if the dates are ambiguous or disagree. */
export function findDateOrder(dates: string[]): DateOrder | undefined {
  const slashed = dates.map((text) => SLASHED.exec(withoutTime(text)));
  const hasDayAt = (place: number) => slashed.some((parts) => Number(parts?.[place]) > 12);
  if (hasDayAt(1) === hasDayAt(2)) return undefined;
  return hasDayAt(1) ? 'day_first' : 'month_first';
}

export function looksLikeDate(text: string) {
  const date = withoutTime(text);
  return [EXCEL_DAY, SLASHED, ...UNAMBIGUOUS].some((form) => form.test(date));
}

/** The days that a date such as `01/02/2026` may be. */
export function readBothWays(text: string): Record<DateOrder, Day | undefined> {
  const [, first, second, year] = SLASHED.exec(withoutTime(text)) ?? [];
  return { day_first: toDay(first, second, year), month_first: toDay(second, first, year) };
}

export const isAmbiguousDate = (text: string) =>
  new Set(Object.values(readBothWays(text)).filter(Boolean)).size > 1;

function readSlashed(text: string, order?: DateOrder) {
  const days = readBothWays(text);
  if (order) return days[order];
  return isAmbiguousDate(text) ? undefined : (days['day_first'] ?? days['month_first']);
}

function findDay(text: string, order?: DateOrder) {
  const date = withoutTime(text);
  if (EXCEL_DAY.test(date)) return shiftDay(EXCEL_EPOCH, { days: parseInt(date) });
  if (SLASHED.test(date)) return readSlashed(text, order);
  const parts = UNAMBIGUOUS.map((form) => form.exec(date)?.groups).find(Boolean);
  return parts && toDay(parts.day, parts.month, parts.year);
}

/** The ambiguous `01/02/2026` is accepted only if the order of day and month is known. */
export function readDay(text: string, order?: DateOrder): Day {
  if (text === '') throw new Unreadable('no_date');
  const day = findDay(text, order);
  if (!day) throw new Unreadable('date', text);
  return INSTANT.test(text) && !Number.isNaN(Date.parse(text)) ? dayOf(text) : day;
}
