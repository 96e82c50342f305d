import type { Invoice, Order } from '@/api/generated/model';
import { documentsOf, totalsOf } from '@/lib/invoices';

import type { Call } from '../../engine/call';
import { derived, mapOnce } from '../../engine/derived';
import { parseInstant } from '../../engine/instants';
import { findRows, sortedPage } from '../../engine/listing';
import { getListInvoicesMockHandler } from '../../generated/invoices/invoices.msw';

const documentsByOrder = mapOnce<Invoice[]>();

/** Documents are not stored: they are what the orders say. */
const invoicesOf = derived((orders: readonly Order[]) => {
  // `flat` takes several times as long.
  const rows: Invoice[] = [];
  for (const documents of documentsByOrder(orders, documentsOf)) rows.push(...documents);
  return rows;
});

/** Unfiltered, the rows are the same from request to request, and so are their totals. */
const totalsOnce = derived((rows: readonly Invoice[]) => totalsOf(rows));

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    const rows = findRows(call, invoicesOf(call.store.all('orders')));
    const page = sortedPage(call, rows, { madeAt: ({ issuedAt }) => parseInstant(issuedAt) });
    return { ...page, totals: totalsOnce(rows) };
  }),
];
