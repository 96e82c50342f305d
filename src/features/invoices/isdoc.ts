import { v5 as uuid } from 'uuid';

import type { BillingDetails, Invoice, OrderLine } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { sumMoney } from '@/lib/money';
import { writeXml } from '@/lib/xml';

import { inCrowns, type Taxed, taxedLinesOf } from './vat';

const REVERSE_CHARGE = 'Daň odvede zákazník';

function partyOf({ name, ic, dic, street, city, zip, country }: BillingDetails) {
  const [, streetName = street, building = ''] = /^(.*\D)\s+(\d\S*)$/.exec(street) ?? [];
  return {
    Party: {
      PartyIdentification: { ID: ic ?? '' },
      PartyName: { Name: name },
      PostalAddress: {
        StreetName: streetName,
        BuildingNumber: building,
        CityName: city,
        PostalZone: zip,
        Country: {
          IdentificationCode: country,
          Name: new Intl.DisplayNames('cs', { type: 'region' }).of(country),
        },
      },
      PartyTaxScheme: dic ? { CompanyID: dic, TaxScheme: 'VAT' } : undefined,
    },
  };
}

/** An amount is written in crowns, and on a foreign document also in its currency, as `…Curr`. */
function amountWriter(invoice: Invoice, lines: Taxed[]) {
  // A credit note's amounts are positive in this format. Sums are of the rounded lines.
  const sum = (parts: ('net' | 'vat')[], convert: (amount: number) => number | undefined) =>
    Math.abs(sumMoney(lines.flatMap((line) => parts.map((part) => convert(line[part]) ?? 0))));
  const crowns = (parts: ('net' | 'vat')[]) => sum(parts, (amount) => inCrowns(amount, invoice));

  function write(name: string, parts: ('net' | 'vat')[], isForeignFirst = true) {
    const local = { [name]: crowns(parts).toFixed(2) };
    if (invoice.currencyCode === 'CZK') return local;
    const foreign = { [`${name}Curr`]: sum(parts, (amount) => amount).toFixed(2) };
    return isForeignFirst ? { ...foreign, ...local } : { ...local, ...foreign };
  }
  return { write, crowns };
}

function lineOf(invoice: Invoice, line: Taxed & OrderLine, index: number) {
  const { write, crowns } = amountWriter(invoice, [line]);
  const { quantity = 1 } = line;
  return {
    ID: index + 1,
    InvoicedQuantity: quantity,
    ...write('LineExtensionAmount', ['net']),
    ...write('LineExtensionAmountTaxInclusive', ['net', 'vat']),
    LineExtensionTaxAmount: crowns(['vat']).toFixed(2),
    UnitPrice: (crowns(['net']) / (quantity || 1)).toFixed(4),
    UnitPriceTaxInclusive: (crowns(['net', 'vat']) / (quantity || 1)).toFixed(4),
    ClassifiedTaxCategory: { Percent: line.rate, VATCalculationMethod: 0, VATApplicable: true },
    VATNote: invoice.reverseCharge ? REVERSE_CHARGE : undefined,
    Item: { Description: line.name ?? line.productCode },
  };
}

function subtotalOf(invoice: Invoice, lines: Taxed[], rate: number) {
  const { write } = amountWriter(
    invoice,
    lines.filter((line) => line.rate === rate),
  );
  const amounts = (prefix: string, isZero = false) => ({
    ...write(`${prefix}TaxableAmount`, isZero ? [] : ['net']),
    ...write(`${prefix}TaxAmount`, isZero ? [] : ['vat']),
    ...write(`${prefix}TaxInclusiveAmount`, isZero ? [] : ['net', 'vat']),
  });
  return {
    ...amounts(''),
    ...amounts('AlreadyClaimed', true),
    ...amounts('Difference'),
    TaxCategory: { Percent: rate },
  };
}

function totalsOf(invoice: Invoice, lines: Taxed[]) {
  const { write } = amountWriter(invoice, lines);
  const amounts = (prefix: string, isZero = false) => ({
    ...write(`${prefix}TaxExclusiveAmount`, isZero ? [] : ['net'], false),
    ...write(`${prefix}TaxInclusiveAmount`, isZero ? [] : ['net', 'vat'], false),
  });
  const rates = [...new Set(lines.map(({ rate }) => rate))];
  return {
    TaxTotal: {
      TaxSubTotal: rates.map((rate) => subtotalOf(invoice, lines, rate)),
      ...write('TaxAmount', ['vat']),
    },
    LegalMonetaryTotal: {
      ...amounts(''),
      ...amounts('AlreadyClaimed', true),
      ...amounts('Difference'),
      ...write('PaidDepositsAmount', [], false),
      ...write('PayableAmount', ['net', 'vat'], false),
    },
  };
}

/** An invoice or a credit note in ISDOC 6.0.2, or undefined if the server leaves out what that needs. */
export function writeIsdoc(invoice: Invoice, supplier: BillingDetails) {
  const { kind, number, billing, taxDate, currencyCode, corrects } = invoice;
  const isCreditNote = kind === 'credit-note';
  const lines = taxedLinesOf(invoice);
  if (!billing || !taxDate || !lines || !inCrowns(1, invoice) || (isCreditNote && !corrects))
    return undefined;

  const isForeign = currencyCode !== 'CZK';
  return writeXml({
    Invoice: {
      '@_xmlns': 'http://isdoc.cz/namespace/2013',
      '@_version': '6.0.2',
      DocumentType: isCreditNote ? 2 : 1,
      ID: number,
      // The same at every download, so that an accounting program can spot a duplicate.
      UUID: uuid(`isdoc:${supplier.ic ?? supplier.name}/${kind}/${number}`, uuid.URL).toUpperCase(),
      IssueDate: dayOf(invoice.issuedAt),
      TaxPointDate: dayOf(taxDate),
      VATApplicable: true,
      ElectronicPossibilityAgreementReference: '',
      Note: invoice.reason,
      LocalCurrencyCode: 'CZK',
      ForeignCurrencyCode: isForeign ? currencyCode : undefined,
      CurrRate: isForeign ? invoice.exchangeRate : 1,
      RefCurrRate: 1,
      AccountingSupplierParty: partyOf(supplier),
      AccountingCustomerParty: partyOf(billing),
      OriginalDocumentReferences: corrects && {
        OriginalDocumentReference: { '@_id': 'original', ID: corrects },
      },
      InvoiceLines: { InvoiceLine: lines.map((line, index) => lineOf(invoice, line, index)) },
      ...totalsOf(invoice, lines),
    },
  });
}
