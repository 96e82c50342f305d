import type { Correction, Order } from '@/api/generated/model';
import { sameOriginConfig } from '@/lib/config';
import { dayOf } from '@/lib/dates';

export type DocumentKind = 'invoice' | 'proforma';

export const DOCUMENTS_PATH = `${sameOriginConfig.apiUrl}/documents`;

export const documentLink = (kind: DocumentKind, orderId: number) =>
  `${DOCUMENTS_PATH}/${kind}s/${orderId}`;

/** `position` counts from 1, among the order's corrections. */
export const correctionLink = (orderId: number, position: number) =>
  `${DOCUMENTS_PATH}/corrections/${orderId}/${position}`;

/** Invoices are numbered from 1 in each year, with no gaps. */
export const invoiceNumber = (series: string, sequence: number) =>
  `${series}${String(sequence).padStart(5, '0')}`;

/** Credit notes have a series of their own, which starts with D. */
export function nextNumber(kind: Correction['kind'], orders: readonly Order[], now: Date) {
  const series = `${kind === 'invoice' ? '' : 'D'}${dayOf(now).slice(0, 4)}`;
  const issued = orders
    .flatMap((order) => [
      order.invoiceNumber,
      ...(order.corrections ?? []).map((one) => one.number),
    ])
    .filter((number) => number?.startsWith(series));
  return invoiceNumber(series, issued.length + 1);
}
