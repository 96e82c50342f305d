// The accountant's workbook. Credit notes count as negative, and proformas are left out of the sums.
import { t } from 'i18next';

import type { Invoice } from '@/api/generated/model';
import { type CellValue, dateValue } from '@/components/list/export/sheet';
import type { TextKey } from '@/i18n/texts';
import { sumMoney } from '@/lib/money';
import { groupBy } from '@/lib/objects';
import { numberOf } from '@/lib/orders';

import { kindOf } from './kinds';
import { inCrowns, taxedLinesOf } from './vat';

type Amount = number | undefined;

const sheet = (name: TextKey, headers: TextKey[], rows: CellValue[][]) => ({
  name: t(name),
  headers: headers.map((header) => t(header)),
  rows,
});

/** Adds up the amounts of rows with the same key. A sum with a part missing stays empty. */
function sumRows(rows: { key: CellValue[]; amounts: Amount[] }[]) {
  return [...groupBy(rows, ({ key }) => key.join())]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, group]) => [
      ...(group[0]?.key ?? []),
      ...(group[0]?.amounts ?? []).map((_, column) => {
        const known = group.flatMap(({ amounts }) => amounts[column] ?? []);
        return known.length === group.length ? sumMoney(known) : undefined;
      }),
    ]);
}

/** A document without lines counts as one line of an unknown rate. */
const linesOf = (invoice: Invoice) =>
  taxedLinesOf(invoice) ?? [
    { rate: t('admin.invoices.summary.unknown'), net: invoice.priceWithoutVat, vat: invoice.vat },
  ];

const vatRowsOf = (invoice: Invoice) =>
  linesOf(invoice).map(({ rate, net, vat }) => ({
    key: [invoice.currencyCode, invoice.reverseCharge ? t('admin.invoices.summary.reverse') : rate],
    amounts: [net, vat, inCrowns(net, invoice), inCrowns(vat, invoice)],
  }));

const reverseChargeRowsOf = (invoice: Invoice) =>
  linesOf(invoice).map(({ net }, index) => ({
    key: [invoice.billing?.country, invoice.billing?.dic, invoice.currencyCode],
    amounts: [index === 0 ? 1 : 0, net, inCrowns(net, invoice)],
  }));

export function summarySheets(documents: Invoice[]) {
  const taxed = documents.filter(({ kind }) => kind !== 'proforma');
  return [
    sheet(
      'admin.orders.documents',
      [
        'admin.orders.number',
        'admin.invoices.kind',
        'admin.invoices.tax_date',
        'admin.invoices.issued',
        'admin.orders.order',
        'admin.invoices.corrects',
        'admin.orders.customer',
        'app.product.billing.ic',
        'app.product.billing.dic',
        'admin.orders.currency',
        'admin.orders.without_vat',
        'admin.orders.vat',
        'admin.orders.with_vat',
      ],
      documents.map((one) => [
        ...[one.number, kindOf(one), dateValue(one.taxDate), dateValue(one.issuedAt)],
        ...[numberOf(one.order), one.corrects, one.company ?? one.customer?.name, one.ic],
        ...[one.billing?.dic, one.currencyCode, one.priceWithoutVat, one.vat, one.priceWithVat],
      ]),
    ),
    sheet(
      'admin.invoices.summary.by_rate',
      [
        'admin.orders.currency',
        'admin.orders.vat_rate',
        'admin.orders.without_vat',
        'admin.orders.vat',
        'admin.invoices.summary.net_czk',
        'admin.invoices.summary.vat_czk',
      ],
      sumRows(taxed.flatMap(vatRowsOf)),
    ),
    sheet(
      'admin.invoices.summary.reverse',
      [
        'app.product.billing.country',
        'app.product.billing.dic',
        'admin.orders.currency',
        'admin.orders.documents',
        'admin.orders.without_vat',
        'admin.invoices.summary.net_czk',
      ],
      taxed.every(({ reverseCharge }) => reverseCharge !== undefined)
        ? sumRows(taxed.filter(({ reverseCharge }) => reverseCharge).flatMap(reverseChargeRowsOf))
        : [[t('admin.invoices.summary.reverse_unknown')]],
    ),
  ];
}
