import { downloadPdf } from '@/api/documents';
import { getListInvoicesQueryOptions } from '@/api/generated/invoices';
import type { Invoice, InvoiceFilter, InvoiceSort } from '@/api/generated/model';
import type { Action } from '@/components/actions/action';
import { amount, copyable, currencyColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import {
  choiceFilter,
  optionFilter,
  rangeFilter,
  recordFilter,
} from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { customerSource } from '@/components/search/pickable-sources';
import { saveFile } from '@/lib/browser';
import { numberOf, pdfName } from '@/lib/orders';
import { Badge } from '@/ui/values/badge';

import { KIND_LABELS, kindOf } from './kinds';
import { inMonth, monthOptions } from './months';

const download: Action<Invoice> = {
  label: 'admin.invoices.pdf',
  run: async ({ link, number }) => saveFile(await downloadPdf(link), pdfName(number)),
  failed: 'admin.orders.download_failed',
};

const filters = [
  choiceFilter('kind', 'admin.invoices.kind', KIND_LABELS),
  optionFilter('month', 'admin.invoices.month', monthOptions, inMonth),
  rangeFilter('issued', 'admin.invoices.issued'),
  choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS),
  recordFilter('customerId', 'admin.orders.customer', customerSource),
];

export type InvoiceListSearch = ListSearch<typeof filters, InvoiceSort>;

export const invoiceList: List<Invoice, InvoiceSort, InvoiceFilter> = defineList({
  id: 'invoices',
  title: 'admin.invoices.title',
  searchHint: 'admin.invoices.search_hint',
  emptyText: 'admin.invoices.empty',
  query: getListInvoicesQueryOptions,
  rowName: ({ number }) => number,
  rowLink: ({ order }) => recordLink('order', order.id),
  columns: [
    {
      id: 'number',
      header: 'admin.orders.number',
      sortKey: 'number',
      isPrimary: true,
      // Without the kind, a canceled proforma would pass for a live one.
      exportsWith: 'kind',
      value: ({ number }) => number,
    },
    {
      id: 'kind',
      slot: 'status',
      header: 'admin.invoices.kind',
      value: kindOf,
      cell: (invoice) =>
        invoice.isCanceled ? <Badge color="red">{kindOf(invoice)}</Badge> : kindOf(invoice),
    },
    {
      id: 'order',
      header: 'admin.orders.order',
      isOptional: true,
      value: ({ order }) => numberOf(order),
    },
    {
      id: 'company',
      below: 'ic',
      header: 'admin.orders.customer',
      sortKey: 'company',
      layout: 'stretch',
      value: ({ company, customer }) => company ?? customer?.name,
    },
    {
      id: 'ic',
      isOptional: true,
      header: 'app.product.billing.ic',
      ...copyable(({ ic }: Invoice) => ic),
    },
    {
      id: 'issued',
      header: 'admin.invoices.issued',
      sortKey: 'issuedAt',
      value: ({ issuedAt }) => dateValue(issuedAt),
    },
    {
      id: 'taxDate',
      header: 'admin.invoices.tax_date',
      isOptional: true,
      value: ({ taxDate }) => dateValue(taxDate),
    },
    {
      id: 'due',
      isOptional: true,
      header: 'admin.orders.due',
      value: ({ dueAt }) => dateValue(dueAt),
    },
    { id: 'paid', header: 'admin.orders.paid', value: ({ paidAt }) => dateValue(paidAt) },
    {
      id: 'net',
      header: 'admin.orders.without_vat',
      sortKey: 'priceWithoutVat',
      ...amount(({ priceWithoutVat }: Invoice) => priceWithoutVat),
    },
    {
      id: 'vat',
      isOptional: true,
      header: 'admin.orders.vat',
      ...amount(({ vat }: Invoice) => vat),
    },
    {
      id: 'gross',
      slot: 'amount',
      header: 'admin.orders.with_vat',
      ...amount(({ priceWithVat }: Invoice) => priceWithVat),
    },
    currencyColumn,
  ],
  filters,
  views: [
    { label: 'admin.invoices.title', filters: { kind: 'invoice' } },
    { label: 'admin.invoices.proformas', filters: { kind: 'proforma' } },
  ],
  keptFilters: ['month'],
  rowActions: [download],
});
