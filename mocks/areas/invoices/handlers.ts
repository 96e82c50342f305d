import { documentsOf, totalsOf } from '@/lib/invoices';

import type { Call } from '../../engine/call';
import { derived } from '../../engine/derived';
import { findRows, mapPage, sortedPage } from '../../engine/listing';
import type { Collections } from '../../engine/records';
import {
  getGetSupplierMockHandler,
  getListInvoicesMockHandler,
} from '../../generated/invoices/invoices.msw';
import { CZK_PER_EUR, SUPPLIER } from '../orders/supplier';

/** Invoices are not stored. They are made from the orders, and returned oldest first. */
const invoicesOf = derived((orders: Collections['orders']) =>
  orders
    .flatMap(documentsOf)
    .map((invoice) => ({ invoice, time: Date.parse(invoice.issuedAt) }))
    .sort((a, b) => a.time - b.time)
    .map(({ invoice }) => invoice),
);

/** A document number's first letter and digits as one number, which sorts much faster than the text. */
function rankOf({ number }: { number: string }) {
  const digits = number.replace(/^\D+/, '');
  return (digits === number ? 0 : number.charCodeAt(0)) * 1e12 + Number(digits);
}

const SORTS = { number: rankOf };

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    const rows = findRows(call, invoicesOf(call.store.all('orders')));
    const page = mapPage(sortedPage(call, rows, { sorts: SORTS }), (invoice) => ({
      ...invoice,
      exchangeRate: invoice.currencyCode === 'EUR' ? CZK_PER_EUR : undefined,
    }));
    return { ...page, totals: totalsOf(rows) };
  }),

  getGetSupplierMockHandler(() => SUPPLIER),
];
