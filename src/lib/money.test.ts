import fc from 'fast-check';
import { expect, test } from 'vitest';

import { formatNumber } from './format';
import {
  addVat,
  convertMoney,
  CURRENCIES,
  formatAmount,
  formatMoney,
  formatUnitAmount,
  subtractMoney,
  sumMoney,
} from './money';
import { parseNumber, unambiguous } from './numbers';

const minorUnits = fc.integer({ min: -1e9, max: 1e9 });
const plain = (text) => text.replaceAll('\u00a0', ' ');

test('sums are exact', () => {
  expect(sumMoney([0.1, 0.2])).toBe(0.3);
  expect(subtractMoney(1197.9, 990)).toBe(207.9);
  fc.assert(
    fc.property(
      fc.array(minorUnits),
      (units) =>
        sumMoney(units.map((unit) => unit / 100)) === units.reduce((a, b) => a + b, 0) / 100,
    ),
    { seed: 1 },
  );
});

test('VAT rounds half a heller up', () => {
  expect([addVat(990, 21), addVat(0.5, 21), addVat(15.6, 0)]).toEqual([1197.9, 0.61, 15.6]);
});

test('amounts and numbers read the Czech way', () => {
  expect(plain(formatMoney(1234.5, CURRENCIES.CZK))).toBe('1 234,50 Kč');
  expect(plain(formatMoney(1234, { currencySign: '€', currencySignIsBefore: true }))).toBe(
    '€1 234',
  );
  expect([formatNumber(1.5), formatNumber(1.005001), formatNumber(0.139, 8)]).toEqual([
    '1,5',
    '1,01',
    '0,13900000',
  ]);
});

test('a shown amount reads back as itself', () => {
  fc.assert(
    fc.property(minorUnits, (unit) => parseNumber(formatAmount(unit / 100)) === unit / 100),
    { seed: 1 },
  );
});

test.each([
  ['19,50', 19.5],
  ['19.50', 19.5],
  ['1 234,50', 1234.5],
  [' 7 ', 7],
  ['−20', -20],
  ['+5', 5],
  ['0,125', 0.125],
  ['1,1250', 1.125],
  ['1.234,50', 1234.5],
  ['1,234.50', 1234.5],
  ['1,000,000', 1e6],
])('"%s" is %d', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test.each([
  '',
  ' ',
  '1,2,3',
  '2,000',
  '10.000',
  '1,234,56',
  '1.000,000,000',
  '12 34',
  '1e3',
  '0x10',
  '5 Kč',
  ',',
])('"%s" is no number', (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test.each([
  ['2,000', 2000],
  ['50,000', 50_000],
  ['10.000', 10_000],
])('"%s" is %d where a whole number is expected', (text, number) => {
  expect(parseNumber(text, { isWhole: true })).toBe(number);
});

test('a shown unit price reads back as itself', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2_000_000 }), (thousandths) => {
      const price = thousandths / 1000;
      return parseNumber(unambiguous(formatUnitAmount(price))) === price;
    }),
    { seed: 1 },
  );
});

test('a converted credit mirrors its debit', () => {
  expect([convertMoney(3.99, 24.5), convertMoney(-3.99, 24.5)]).toEqual([97.76, -97.76]);
});
