import { Failure } from '@/lib/failure';
import { documentsOf, totalsOf } from '@/lib/invoices';

import type { Order } from '../generated/model';
import type { Row } from './criteria';
import { pageOf, type Query, readQuery, selectOrRefuse } from './lister';

const isOrder = (row: Row): row is Row & Order => typeof row.id === 'number';

/** Emulates `listInvoices` from the orders, which carry their documents' numbers and links. */
export function invoicesFromOrders(orders: Row[] | undefined, query: Query) {
  if (!orders) throw new Failure('unsupported', undefined, { code: 'cannot_list_invoices' });
  const { criteria, paging } = readQuery('listInvoices', query);
  const newestFirst = orders
    .filter(isOrder)
    .flatMap(documentsOf)
    .sort((a, b) => Date.parse(b.issuedAt) - Date.parse(a.issuedAt));
  const found = selectOrRefuse(newestFirst, criteria);
  return { ...pageOf(found, paging), totals: totalsOf(found) };
}
