import { documentsOf, totalsOf } from '@/lib/invoices';

import type { Call } from '../../engine/call';
import { findRows, sortedPage } from '../../engine/listing';
import { getListInvoicesMockHandler } from '../../generated/invoices/invoices.msw';

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    // Invoices are not stored, but derived from the orders.
    const rows = findRows(call, call.store.all('orders').flatMap(documentsOf));
    const page = sortedPage(call, rows, { madeAt: ({ issuedAt }) => Date.parse(issuedAt) });
    return { ...page, totals: totalsOf(rows) };
  }),
];
