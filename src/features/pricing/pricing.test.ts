import fc from 'fast-check';
import { expect, test } from 'vitest';

import { placeBlock } from './cells';
import { changeByPercent, ROUNDINGS } from './percentage';

test.each([
  [990, 10, 0.01, 1089],
  [990, 10, 10, 1090],
  [1.15, 10, 0.01, 1.27],
  [390, -12.5, 1, 341],
  [0.139, 10, 0.0001, 0.1529],
  [15.6, -10, 100, 15.6],
  [96, -1, 10, 96],
  [104, 0.5, 10, 104],
  [0, 50, 1, 0],
])('%d changed by %d per cent and rounded to %d is %d', (price, percent, rounding, changed) => {
  expect(changeByPercent(price, percent, rounding)).toBe(changed);
});

test('a changed price has two decimals at most, and is within a step of the exact one', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1e9 }),
    fc.integer({ min: -9900, max: 50_000 }),
    fc.constantFrom(...ROUNDINGS),
    (hellers, hundredths, rounding) => {
      const changed = changeByPercent(hellers / 100, hundredths / 100, rounding);
      expect(Math.round(changed * 100) / 100).toBe(changed);
      expect(changed).toBeGreaterThan(0);
      expect(Math.abs(changed - (hellers / 100) * (1 + hundredths / 10_000))).toBeLessThanOrEqual(
        rounding,
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

const level = { levelId: 1, currencyCode: 'CZK', currencySign: 'Kč' };
const rows = [
  { ...level, productId: 1, overlimitPrices: {} },
  { ...level, productId: 2 },
  { ...level, productId: 3 },
];

function paste(text, row = 0) {
  const { placed, leftOver } = placeBlock(text, rows, { row, column: 0 });
  return { ...Object.fromEntries(placed.map(([{ name }, value]) => [name, value])), leftOver };
}

test("Excel's column keeps its empty cells, and loses its last line end and its sign", () => {
  expect(paste('1 234,50 Kč\r\n\r\n12 €\r\n')).toEqual({
    l1p1: '1 234,50',
    l1p2: '',
    l1p3: '12 €',
    leftOver: 0,
  });
});

test('values that land on no cell are counted', () => {
  expect(paste('1\t0,5\n2\t0,5')).toEqual({
    l1p1: '1',
    l1p1address: '0,5',
    l1p2: '2',
    leftOver: 1,
  });
  expect(paste('1\n2\n3', 2)).toEqual({ l1p3: '1', leftOver: 2 });
});
