import type { InvoiceFilter } from '@/api/generated/model';
import { abilities } from '@/api/known-abilities';
import { endOfDay, startOfDay, today } from '@/lib/dates';
import { latestMonths, monthRange } from '@/lib/day-range';
import { formatMonth } from '@/lib/format';
import type { Option } from '@/ui/controls/select';

const OFFERED_MONTHS = 60;

export const monthOptions = (): Option[] =>
  latestMonths(OFFERED_MONTHS, today()).map((value) => ({ value, label: formatMonth(value) }));

export const TAX_DATE_FILTER = 'listInvoices.filter.taxFrom';

/** By tax date, or by the date of issue on a server that cannot filter by that. */
export function inMonth(month: string): InvoiceFilter {
  const days = monthRange(month);
  const [from, to] = [startOfDay(days.from).toISOString(), endOfDay(days.to).toISOString()];
  return abilities.lacks(TAX_DATE_FILTER)
    ? { issuedFrom: from, issuedTo: to }
    : { taxFrom: from, taxTo: to };
}
