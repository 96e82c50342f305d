import { documentsOf, totalsOf } from '@/lib/invoices';

import type { Call } from '../../engine/call';
import { derived } from '../../engine/derived';
import { findRows, sortedPage } from '../../engine/listing';
import type { Collections } from '../../engine/records';
import { getListInvoicesMockHandler } from '../../generated/invoices/invoices.msw';

/** Invoices are not stored. They are made from the orders, and returned oldest first. */
const invoicesOf = derived((orders: Collections['orders']) =>
  orders
    .flatMap(documentsOf)
    .map((invoice) => ({ invoice, time: Date.parse(invoice.issuedAt) }))
    .sort((a, b) => a.time - b.time)
    .map(({ invoice }) => invoice),
);

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    const rows = findRows(call, invoicesOf(call.store.all('orders')));
    return { ...sortedPage(call, rows), totals: totalsOf(rows) };
  }),
];
