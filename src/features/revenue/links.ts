// The lists that hold the records behind a figure.

import { linkOptions } from '@tanstack/react-router';

import type { CurrencyCode, Revenue, UnpaidAge } from '@/api/generated/model';
import { shiftDay, today } from '@/lib/dates';
import { type DayRange, monthRange } from '@/lib/day-range';

const rangeText = ({ from = '', to = '' }: Partial<DayRange>) => `${from}..${to}` as const;

/** From the first day of the first month. */
export const periodOf = ({ months: [first] }: Revenue) => ({
  from: first && monthRange(first.month).from,
});

export const invoicesOf = (month: string, currencyCode: CurrencyCode) =>
  linkOptions({ to: '/validation/orders/invoices', search: { month, currencyCode } });

export const allInvoicesOf = (revenue: Revenue) =>
  linkOptions({
    to: '/validation/orders/invoices',
    search: { issued: rangeText(periodOf(revenue)), currencyCode: revenue.currencyCode },
  });

export const paidOrdersOf = (revenue: Revenue, productCode: string) =>
  linkOptions({
    to: '/validation/orders/list',
    search: {
      status: 'done',
      currencyCode: revenue.currencyCode,
      paid: rangeText(periodOf(revenue)),
      productCode,
    },
  });

export const demosOf = (range: Partial<DayRange>, hasPaid?: 'yes') =>
  linkOptions({
    to: '/validation/projects',
    search: { hadDemo: 'yes', hasPaid, created: rangeText(range) },
  });

const daysAgo = (days: number | null | undefined) =>
  typeof days === 'number' ? shiftDay(today(), { days: -days }) : undefined;

export const unpaidOrdersOf = (currencyCode: CurrencyCode, age?: UnpaidAge) =>
  linkOptions({
    to: '/validation/orders/list',
    search: {
      status: 'waiting-payment',
      currencyCode,
      due: age && rangeText({ from: daysAgo(age.mostDaysLate), to: daysAgo(age.leastDaysLate) }),
    },
  });
