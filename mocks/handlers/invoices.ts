import type { Invoice, InvoiceSort, Order } from '@/api/generated/model';
import { listInvoicesQueryParams } from '@/api/generated/zod/invoices';
import { CURRENCIES, toMinorUnits } from '@/lib/money';

import type { Call } from '../call';
import { derived, mapOnce } from '../derived';
import { getListInvoicesMockHandler } from '../generated/invoices/invoices.msw';
import { parseInstant } from '../instants';
import { equals, isWithin, mapPage, sortedPage } from '../listing';
import { createSearch } from '../search';

/** Documents are not stored: they are what the orders say. A row holds what every request scans. */
interface Row extends Pick<
  Invoice,
  'id' | 'kind' | 'number' | 'link' | 'issuedAt' | 'currencyCode'
> {
  order: Order;
  company: string | undefined;
  customerId: number | undefined;
  issuedTime: number;
  /** In hellers or cents. */
  net: number;
  gross: number;
}

function documentsOf(order: Order) {
  const rowOf = (kind: Row['kind'], number: string, link: string, issuedAt: string): Row => ({
    id: order.id * 2 + Number(kind === 'invoice'),
    kind,
    number,
    link,
    issuedAt,
    currencyCode: order.currencyCode,
    order,
    company: order.billing?.name,
    customerId: order.customer?.id,
    issuedTime: parseInstant(issuedAt),
    net: toMinorUnits(order.priceWithoutVat),
    gross: toMinorUnits(order.priceWithVat ?? order.priceWithoutVat),
  });
  const { proformaNumber, proformaLink, invoiceNumber, invoiceLink, createdAt } = order;
  const proforma =
    proformaNumber && proformaLink
      ? [rowOf('proforma', proformaNumber, proformaLink, createdAt)]
      : [];
  return invoiceNumber && invoiceLink
    ? proforma.concat(
        rowOf('invoice', invoiceNumber, invoiceLink, order.invoiceIssuedAt ?? createdAt),
      )
    : proforma;
}

const documentsByOrder = mapOnce(documentsOf);

const rowsOf = derived((orders: readonly Order[]) => {
  // `flat` takes several times as long.
  const rows: Row[] = [];
  for (const documents of documentsByOrder(orders)) for (const row of documents) rows.push(row);
  return rows;
});

const present = ({ id, kind, number, link, issuedAt, order, net, gross }: Row): Invoice => ({
  id,
  kind,
  number,
  link,
  issuedAt,
  dueAt: kind === 'proforma' ? order.dueAt : undefined,
  order: { id: order.id, number: order.number },
  customer: order.customer && { id: order.customer.id, name: order.customer.name },
  company: order.billing?.name,
  ic: order.billing?.ic,
  paidAt: order.paidAt,
  currencyCode: order.currencyCode,
  currencySign: order.currencySign,
  currencySignIsBefore: order.currencySignIsBefore,
  priceWithoutVat: order.priceWithoutVat,
  vat: (gross - net) / 100,
  priceWithVat: order.priceWithVat ?? order.priceWithoutVat,
});

const findInvoices = createSearch<Row>(({ number, order }) => [
  number,
  order.number,
  order.customer?.name,
  order.billing?.name,
  order.billing?.ic,
]);

const madeAt = ({ issuedTime }: Row) => issuedTime;

const sortBy: Record<InvoiceSort, (row: Row) => string | number | undefined> = {
  number: ({ number }) => number,
  company: ({ company }) => company,
  issuedAt: madeAt,
  priceWithoutVat: ({ net }) => net,
};

function totalsOf(rows: readonly Row[]) {
  const sums = (['invoice', 'proforma'] as const).flatMap((kind) =>
    (['CZK', 'EUR'] as const).map((currencyCode) => ({
      kind,
      currencyCode,
      count: 0,
      net: 0,
      gross: 0,
    })),
  );
  for (const row of rows) {
    const sum = sums.find(
      ({ kind, currencyCode }) => kind === row.kind && currencyCode === row.currencyCode,
    );
    if (!sum) continue;
    sum.count += 1;
    sum.net += row.net;
    sum.gross += row.gross;
  }
  return sums
    .filter(({ count }) => count > 0)
    .map(({ kind, currencyCode, count, net, gross }) => ({
      kind,
      currencyCode,
      ...CURRENCIES[currencyCode],
      count,
      priceWithoutVat: net / 100,
      vat: (gross - net) / 100,
      priceWithVat: gross / 100,
    }));
}

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    const { filter = {}, ...query } = call.query(listInvoicesQueryParams);
    const matches = findInvoices(
      rowsOf(call.store.all('orders')),
      query.search,
      ({ kind, currencyCode, customerId, issuedAt }) =>
        equals(filter.kind, kind) &&
        equals(filter.currencyCode, currencyCode) &&
        equals(filter.customerId, customerId) &&
        isWithin(issuedAt, filter.issuedFrom, filter.issuedTo),
    );
    const page = sortedPage(matches, query, { sortBy, madeAt });
    return { ...mapPage(page, present), totals: totalsOf(matches) };
  }),
];
