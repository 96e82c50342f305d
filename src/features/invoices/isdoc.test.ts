import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';

import { writeIsdoc } from './isdoc';

const party = {
  name: 'A & <B>\u0007',
  street: 'Křížová 12/3',
  zip: '602 00',
  city: 'Brno',
  country: 'CZ',
};
const line = {
  productCode: 'web',
  quantity: 2,
  vatRate: 21,
  priceWithoutVat: 10.01,
  priceWithVat: 12.11,
};
const invoice = {
  kind: 'invoice',
  number: '202600001',
  issuedAt: '2026-12-01T09:00:00Z',
  taxDate: '2026-11-30T22:59:00Z',
  currencyCode: 'CZK',
  billing: party,
  lines: [line, line],
};

const read = (fields) =>
  new XMLParser({ parseTagValue: false }).parse(writeIsdoc({ ...invoice, ...fields }, party))
    .Invoice;

test('an invoice in crowns has its tax date, its sums and no foreign amounts', () => {
  expect(read()).toMatchObject({
    DocumentType: '1',
    IssueDate: '2026-12-01',
    TaxPointDate: '2026-11-30',
    AccountingCustomerParty: {
      Party: { PartyName: { Name: 'A & <B>' }, PostalAddress: { BuildingNumber: '12/3' } },
    },
    TaxTotal: { TaxAmount: '4.20' },
    LegalMonetaryTotal: { TaxExclusiveAmount: '20.02', PayableAmount: '24.22' },
  });
  expect(writeIsdoc(invoice, party)).not.toMatch(/AmountCurr|ForeignCurrency/);
  expect(read().UUID).toBe(read().UUID);
  expect(read().UUID).not.toBe(read({ number: '202600002' }).UUID);
});

test('a credit note in euros is positive, names its invoice, and sums its lines in crowns', () => {
  const refunded = { ...line, priceWithoutVat: -10.01, priceWithVat: -12.11 };
  const note = { kind: 'credit-note', corrects: '202600001', lines: [refunded, refunded] };
  expect(read({ ...note, currencyCode: 'EUR', exchangeRate: 24.5 })).toMatchObject({
    DocumentType: '2',
    CurrRate: '24.5',
    OriginalDocumentReferences: { OriginalDocumentReference: { ID: '202600001' } },
    InvoiceLines: {
      InvoiceLine: [{ LineExtensionAmount: '245.25' }, { LineExtensionAmountCurr: '10.01' }],
    },
    LegalMonetaryTotal: { TaxExclusiveAmount: '490.50', PayableAmountCurr: '24.22' },
  });
});

test.each([{ billing: undefined }, { lines: [{ productCode: 'web' }] }, { currencyCode: 'EUR' }])(
  'nothing is guessed for %j',
  (fields) => expect(writeIsdoc({ ...invoice, ...fields }, party)).toBeUndefined(),
);
