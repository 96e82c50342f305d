import { getConfig } from './config';

/** Dates and amounts read the Czech way in both languages. */
const LOCALE = 'cs-CZ';

const DATE = { day: 'numeric', month: 'numeric', year: 'numeric' } as const;
const DATE_TIME = { ...DATE, hour: '2-digit', minute: '2-digit' } as const;

// Making a formatter costs far more than using one, and a table uses hundreds.
const numberFormats = new Map<string, Intl.NumberFormat>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function cached<Options, Format>(
  formats: Map<string, Format>,
  Formatter: new (locale: string, options: Options) => Format,
  options: Options,
) {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Formatter(LOCALE, options);
  formats.set(key, format);
  return format;
}

/** With `decimals`, exactly that many; otherwise none to two. */
export const formatNumber = (value: number, decimals?: number) =>
  cached(numberFormats, Intl.NumberFormat, {
    minimumFractionDigits: decimals ?? 0,
    maximumFractionDigits: decimals ?? 2,
  }).format(value);

function formatInstant(instant: string, options: Intl.DateTimeFormatOptions) {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return instant;
  return cached(dateFormats, Intl.DateTimeFormat, options).format(date);
}

export const formatDate = (instant: string) =>
  formatInstant(instant, { ...DATE, timeZone: getConfig().timeZone });

export const formatDateTime = (instant: string) =>
  formatInstant(instant, { ...DATE_TIME, timeZone: getConfig().timeZone });

/** A day has no zone, and Date reads it as UTC. */
export const formatDay = (day: string) => formatInstant(day, { ...DATE, timeZone: 'UTC' });

export const formatMonth = (month: string) => `${Number(month.slice(5))}/${month.slice(0, 4)}`;

/** Formats a list's total. An open-ended total is a lower bound. */
export const formatTotal = (page: { totalCount: number; isOpenEnded?: boolean }) =>
  page.isOpenEnded ? `${formatNumber(page.totalCount - 1)}+` : formatNumber(page.totalCount);
