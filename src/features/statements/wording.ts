import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import { formatDate } from '@/lib/format';
import { currencyNamed, formatMoney } from '@/lib/money';

import { differenceOf } from './matching/fit';
import type { IgnoredReason, ReviewReason, Transfer } from './matching/row';
import {
  type Fault,
  MOST_FILES,
  MOST_MEGABYTES,
  MOST_MOVEMENTS,
  type Place,
} from './reading/statement';

export const formatMinor = (minorAmount: number, code: string) =>
  formatMoney(minorAmount / 100, currencyNamed(code));

export const describeFault = ({ code, value }: Fault) =>
  t(`admin.import.fault.${code}`, {
    value,
    megabytes: MOST_MEGABYTES,
    movements: MOST_MOVEMENTS,
    files: MOST_FILES,
  });

/** Puts the file and the line, where known, in front of a sentence. */
export function atPlace({ file, line }: Partial<Place>, cause: string) {
  const sentence = line ? t('admin.import.at_line', { line, cause }) : cause;
  return file ? `${file}: ${sentence}` : sentence;
}

export function describeReason(
  reason: ReviewReason | IgnoredReason,
  movement: Transfer,
  order?: Order,
) {
  const difference = (order && differenceOf(movement, order)) ?? 0;
  return t(`admin.import.reason.${reason}`, {
    difference: formatMinor(Math.abs(difference), movement.currency),
    currency: order?.currencyCode,
    date: order && formatDate(order.createdAt),
  });
}
