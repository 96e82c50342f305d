import type { InvoiceFilter } from '@/api/generated/model';
import { abilities } from '@/api/known-abilities';
import { endOfDay, shiftDay, startOfDay, today } from '@/lib/dates';
import type { Option } from '@/ui/controls/select';

const OFFERED_MONTHS = 60;

const firstDayOf = (month: string) => `${month}-01`;

/** This month and those before it, as `2026-07`. */
export const monthOptions = (): Option[] =>
  Array.from({ length: OFFERED_MONTHS }, (_, back) => {
    const value = shiftDay(firstDayOf(today().slice(0, 7)), { months: -back }).slice(0, 7);
    return { value, label: `${Number(value.slice(5))}/${value.slice(0, 4)}` };
  });

export const TAX_DATE_FILTER = 'listInvoices.filter.taxFrom';

/** By tax date, or by the date of issue on a server that cannot filter by that. */
export function inMonth(month: string): InvoiceFilter {
  const from = startOfDay(firstDayOf(month)).toISOString();
  const to = endOfDay(shiftDay(firstDayOf(month), { months: 1, days: -1 })).toISOString();
  return abilities.lacks(TAX_DATE_FILTER)
    ? { issuedFrom: from, issuedTo: to }
    : { taxFrom: from, taxTo: to };
}
