import fc from 'fast-check';
import { expect, test } from 'vitest';

import { findImported } from '../book/imported';
import { withSettled } from './settlement';
import { sortMovements } from './sort-movements';

const TODAY = '2026-07-20';

const order = (fields = {}) => ({
  id: 1,
  status: 'waiting-payment',
  variableSymbol: '0020260001',
  currencyCode: 'CZK',
  priceWithoutVat: 990,
  priceWithVat: 1197.9,
  createdAt: '2026-07-09T22:30:00Z',
  payments: [{ hash: 'a', status: 'pending' }],
  ...fields,
});
const transfersOf = (changes) =>
  changes.map((fields, index) => ({
    key: `key ${index}`,
    contentKey: `content ${index}`,
    day: '2026-07-10',
    minorAmount: 119_790,
    currency: 'CZK',
    symbol: '20260001',
    name: '',
    message: '',
    ...fields,
  }));
const sort = (changes, orders = [order()]) =>
  sortMovements(transfersOf(changes), { orders, imported: new Map() }, TODAY).map((row) =>
    [row.group, row.reason, row.order?.id].filter(Boolean).join(' '),
  );

test.each([
  [{}, {}, 'exact 1'],
  [{}, { variableSymbol: undefined, proformaNumber: 'ZF20260001', status: 'new' }, 'exact 1'],
  [{ minorAmount: 119_789 }, {}, 'review too_little 1'],
  [{ minorAmount: 99_000 }, {}, 'review vat_missing 1'],
  [{ minorAmount: 119_791 }, {}, 'review too_much 1'],
  [{ currency: 'EUR' }, {}, 'review other_currency 1'],
  [{}, { priceWithVat: undefined }, 'exact 1'],
  [{ minorAmount: 99_000 }, { priceWithVat: undefined }, 'review vat_missing 1'],
  [{}, { priceWithVat: undefined, priceWithoutVat: undefined }, 'review no_total 1'],
  [{}, { payments: undefined, paymentHash: 'a1' }, 'exact 1'],
  [{}, { payments: undefined }, 'review no_payment 1'],
  [{}, { status: 'done' }, 'review order_paid 1'],
  [{}, { status: 'canceled' }, 'review order_canceled 1'],
  [{}, { status: 'archived' }, 'review order_closed 1'],
  [{ mayBeReversed: true }, {}, 'review reversed 1'],
  [{ symbol: undefined, name: 'obj 20260001' }, {}, 'review symbol_in_message 1'],
  [{ day: '2026-07-09' }, {}, 'review before_order 1'],
  [{ day: '2026-07-21' }, {}, 'review in_future 1'],
  [{ symbol: undefined, message: 'obj.20260001, díky' }, {}, 'review symbol_in_message 1'],
  [{ symbol: undefined }, {}, 'review amount_fits 1'],
  [{ symbol: undefined }, { variableSymbol: '0' }, 'review amount_fits 1'],
  [{ symbol: undefined, minorAmount: 5 }, {}, 'review no_match'],
  [{ symbol: '7', minorAmount: 5 }, {}, 'review unknown_symbol'],
  [{ minorAmount: -119_790 }, {}, 'ignored outgoing'],
  [{ minorAmount: 0 }, {}, 'ignored zero'],
  [{ mark: 'reversal' }, {}, 'ignored reversal'],
])('a transfer with %j for an order with %j is %s', (transfer, fields, verdict) => {
  expect(sort([transfer], [order(fields)])).toEqual([verdict]);
});

test.each([
  [{}, 'exact 1', 'review paid_twice 1'],
  [{ key: 'key 0' }, 'exact 1', 'ignored repeated'],
  [{ symbol: undefined }, 'exact 1', 'review no_match'],
])('a fitting transfer followed by one with %j gives %s and %s', (second, ...verdicts) => {
  expect(sort([{}, second])).toEqual(verdicts);
});

test('among orders of one price, only the payer’s name or a symbol of its own points to one', () => {
  const orders = [order(), order({ id: 2, billing: { name: 'Knihkupectví Dvořák s.r.o.' } })];
  expect(
    sort([{}, { symbol: undefined }, { symbol: undefined, name: 'KNIHKUPECTVI DVORAK' }], orders),
  ).toEqual(['review several_orders', 'review amount_fits_several', 'review amount_fits 2']);
});

test('no order is matched twice, in one import or in the next', () => {
  const symbol = fc.constantFrom('1', '2', '3');
  const price = fc.constantFrom(1, 2);
  const anyOrders = fc.array(
    fc.record({
      variableSymbol: symbol,
      priceWithVat: price,
      status: fc.constantFrom('new', 'waiting-payment', 'done'),
    }),
    { minLength: 1, maxLength: 4 },
  );
  const anyTransfers = fc.array(
    fc.record({
      symbol,
      minorAmount: price.map((crowns) => crowns * 100),
      key: fc.nat(20).map(String),
    }),
    { maxLength: 12 },
  );
  let matches = 0;

  fc.assert(
    fc.property(anyOrders, anyTransfers, (orders, changes) => {
      const transfers = transfersOf(changes);
      const book = {
        orders: orders.map((fields, id) => order({ ...fields, id })),
        imported: new Map(),
      };
      const rows = sortMovements(transfers, book, TODAY);
      const exact = rows.filter(({ group }) => group === 'exact');
      matches += exact.length;

      expect(rows.map(({ movement }) => movement)).toEqual(transfers);
      expect(new Set(exact.map((row) => row.order.id)).size).toBe(exact.length);
      expect(new Set(exact.map((row) => row.movement.key)).size).toBe(exact.length);
      for (const { order, movement } of exact) {
        expect(order).toMatchObject({
          variableSymbol: movement.symbol,
          priceWithVat: movement.minorAmount / 100,
        });
        expect(order.status).not.toBe('done');
      }

      const again = sortMovements(transfers, withSettled(book, exact), TODAY);
      expect(again.filter(({ group }) => group === 'exact')).toEqual([]);
      expect(again.filter(({ group }) => group === 'imported').map(({ id }) => id)).toEqual(
        exact.map(({ id }) => id),
      );
    }),
    { seed: 6, numRuns: 300 },
  );
  expect(matches).toBeGreaterThan(100);
});

test('a receipt counts only for a paid order that names no other movement', () => {
  const paid = (bankReference?) =>
    order({ status: 'done', payments: [{ status: 'paid', bankReference }] });
  const receipts = [{ orderId: 1, key: 'mine', contentKey: 'content' }];
  const keys = (orders, movements = []) => [...findImported(orders, receipts, movements).keys()];
  expect(keys([paid()])).toEqual(['mine']);
  expect(keys([paid('other')])).toEqual(['other']);
  expect(keys([])).toEqual([]);
  expect(keys([paid('mine')], [{ key: 'content' }])).toEqual(['mine', 'content']);
});
