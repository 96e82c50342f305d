import type { Order } from '@/api/generated/model';
import { sameOriginConfig } from '@/lib/config';
import { dayOf } from '@/lib/dates';

export type DocumentKind = 'invoice' | 'proforma';

export const DOCUMENTS_PATH = `${sameOriginConfig.apiUrl}/documents`;

export const documentLink = (kind: DocumentKind, orderId: number) =>
  `${DOCUMENTS_PATH}/${kind}s/${orderId}`;

/** Invoices are numbered from 1 in each year, with no gaps. */
export const invoiceNumber = (year: string, sequence: number) =>
  `${year}${String(sequence).padStart(5, '0')}`;

export function nextInvoiceNumber(orders: readonly Order[], now: Date) {
  const year = dayOf(now).slice(0, 4);
  const issued = orders.filter((order) => order.invoiceNumber?.startsWith(year));
  return invoiceNumber(year, issued.length + 1);
}
