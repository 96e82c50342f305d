import type { Invoice, InvoiceSort, Order } from '@/api/generated/model';
import { listInvoicesQueryParams } from '@/api/generated/zod/invoices';
import { CURRENCIES, subtractMoney, sumMoney } from '@/lib/money';

import type { Call } from '../call';
import { derived } from '../derived';
import { getListInvoicesMockHandler } from '../generated/invoices/invoices.msw';
import { createListing, equals, isWithin, paginate, timeOf } from '../listing';

function documentsOf(order: Order): Invoice[] {
  const {
    id,
    number,
    customer,
    billing,
    currencyCode,
    currencySign,
    currencySignIsBefore,
    priceWithoutVat,
  } = order;
  const priceWithVat = order.priceWithVat ?? priceWithoutVat;
  const vat = subtractMoney(priceWithVat, priceWithoutVat);
  // One literal for both kinds: spreading the shared fields makes a large list far slower.
  const documentOf = (
    kind: Invoice['kind'],
    ownNumber: string,
    link: string,
    issuedAt: string,
  ): Invoice => ({
    id: id * 2 + Number(kind === 'invoice'),
    kind,
    number: ownNumber,
    link,
    issuedAt,
    dueAt: kind === 'proforma' ? order.dueAt : undefined,
    order: { id, number },
    customer: customer && { id: customer.id, name: customer.name },
    company: billing?.name,
    ic: billing?.ic,
    paidAt: order.paidAt,
    currencyCode,
    currencySign,
    currencySignIsBefore,
    priceWithoutVat,
    vat,
    priceWithVat,
  });

  const documents: Invoice[] = [];
  if (order.proformaNumber && order.proformaLink)
    documents.push(
      documentOf('proforma', order.proformaNumber, order.proformaLink, order.createdAt),
    );
  if (order.invoiceNumber && order.invoiceLink)
    documents.push(
      documentOf(
        'invoice',
        order.invoiceNumber,
        order.invoiceLink,
        order.invoiceIssuedAt ?? order.createdAt,
      ),
    );
  return documents;
}

// Each order's documents are remembered too, so that one write does not redo them all.
const knownDocumentsOf = derived(documentsOf);

/** Documents are not stored: they are what the orders say, in the order of their issue. */
const invoicesOf = derived((orders: readonly Order[]) =>
  orders
    .flatMap(knownDocumentsOf)
    .sort((a, b) => Number(a.issuedAt > b.issuedAt) - Number(a.issuedAt < b.issuedAt)),
);

const listInvoices = createListing<Invoice, InvoiceSort>({
  searchIn: ({ number, order, customer, company, ic }) => [
    number,
    order.number,
    customer?.name,
    company,
    ic,
  ],
  sortBy: {
    number: ({ number }) => number,
    company: ({ company }) => company,
    issuedAt: ({ issuedAt }) => timeOf(issuedAt),
    priceWithoutVat: ({ priceWithoutVat }) => priceWithoutVat,
  },
});

function totalsOf(invoices: readonly Invoice[]) {
  return (['invoice', 'proforma'] as const).flatMap((kind) =>
    (['CZK', 'EUR'] as const).flatMap((currencyCode) => {
      const group = invoices.filter(
        (invoice) => invoice.kind === kind && invoice.currencyCode === currencyCode,
      );
      const sum = (field: 'priceWithoutVat' | 'vat' | 'priceWithVat') =>
        sumMoney(group.map((invoice) => invoice[field]));
      const amounts = {
        priceWithoutVat: sum('priceWithoutVat'),
        vat: sum('vat'),
        priceWithVat: sum('priceWithVat'),
      };
      return group.length > 0
        ? { kind, currencyCode, ...CURRENCIES[currencyCode], count: group.length, ...amounts }
        : [];
    }),
  );
}

export const invoiceHandlers = (call: Call) => [
  getListInvoicesMockHandler(() => {
    const { filter = {}, ...query } = call.query(listInvoicesQueryParams);
    const { data: matches } = listInvoices(
      invoicesOf(call.store.all('orders')),
      { ...query, offset: 0, limit: Infinity },
      ({ kind, currencyCode, customer, issuedAt }) =>
        equals(filter.kind, kind) &&
        equals(filter.currencyCode, currencyCode) &&
        equals(filter.customerId, customer?.id) &&
        isWithin(issuedAt, filter.issuedFrom, filter.issuedTo),
    );
    return { ...paginate(matches, query), totals: totalsOf(matches) };
  }),
];
