import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { writeCamt } from '../../../../mocks/areas/orders/statements/camt';
import { writeCsv } from '../../../../mocks/areas/orders/statements/csv';
import { writeGpc } from '../../../../mocks/areas/orders/statements/gpc';
import texts from '../../../i18n/locales/en/statements.json';
import { readStatement } from './read-statement';

const DAY = '2026-07-20';
const RUNS = { seed: 6, numRuns: 60 };
const encode = (text) => new TextEncoder().encode(text);

const anyText = fc
  .string({ unit: fc.constantFrom(...'aZ09 ěŠčřžýůÚ;,"\'&<>=#'), maxLength: 20 })
  .map((text) => text.trim());
const anyTransfer = fc.record({
  id: fc.option(fc.integer({ min: 1, max: 9_999_999_999_999 }).map(String), { nil: undefined }),
  day: fc
    .date({ min: new Date('2000-01-01'), max: new Date('2099-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10)),
  minorAmount: fc.integer({ min: -99_999_999_999, max: 99_999_999_999 }),
  symbol: fc.option(fc.integer({ min: 1, max: 9_999_999_999 }).map(String), { nil: undefined }),
  name: anyText,
  message: anyText,
  isReversal: fc.boolean(),
});
const anyTransfers = fc.array(anyTransfer, { maxLength: 12 });

describe.each([
  ['GPC', writeGpc],
  ['CSV', writeCsv],
  ['CAMT.053', writeCamt],
])('%s', (format, write) => {
  test('writing and then reading loses nothing', () => {
    // GPC has one field for the name and the message.
    const kept = (transfer) =>
      format === 'GPC'
        ? { ...transfer, name: '', message: transfer.message || transfer.name }
        : { ...transfer };
    fc.assert(
      fc.property(anyTransfers, (transfers) => {
        const { statement } = readStatement(write(transfers, DAY));
        expect(statement).toMatchObject({ format, faults: [], imbalances: [] });
        expect(
          statement.movements.map(({ bankId, day, minorAmount, symbol, name, message, mark }) => ({
            ...{ id: bankId, day, minorAmount, symbol, name, message },
            isReversal: mark === 'reversal',
          })),
        ).toEqual(transfers.map(kept));
      }),
      RUNS,
    );
  });

  test('a damaged file is read or refused, and never crashes the reader', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(anyTransfers, damage, (transfers, changes) => {
        const bytes = write(transfers, DAY);
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        const { statement, refusal } = readStatement(bytes);
        for (const { code } of statement?.faults ?? (refusal ? [refusal] : []))
          expect(texts).toHaveProperty([`admin.import.fault.${code}`]);
        for (const { minorAmount } of statement?.movements ?? [])
          expect(Number.isSafeInteger(minorAmount)).toBe(true);
      }),
      { ...RUNS, numRuns: 200 },
    );
  });

  test('20,000 movements are read, and one more is refused', () => {
    const transfers = Array(20_001).fill({ day: DAY, minorAmount: 100, name: '', message: '' });
    expect(readStatement(write(transfers, DAY)).refusal.code).toBe('too_long');
    const { movements } = readStatement(write(transfers.slice(1), DAY)).statement;
    expect(new Set(movements.map(({ key }) => key)).size).toBe(20_000);
  });
});

test('arbitrary bytes are refused with a cause that has a text', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 2000, size: 'max' }), (bytes) => {
      expect(texts).toHaveProperty([`admin.import.fault.${readStatement(bytes).refusal.code}`]);
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test.each([
  [' \r\n', 'empty'],
  ['PK\x03\x04', 'spreadsheet'],
  ['%PDF-1.7', 'pdf'],
  ['abcdefgh\0', 'not_text'],
  ['Dear customer,\nthank you.', 'unknown_format'],
  ['<html><body>Sign in</body></html>', 'not_camt'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'doctype'],
])('%j is refused as %s', (text, code) => {
  expect(readStatement(encode(text)).refusal.code).toBe(code);
});

describe('keys', () => {
  const keysOf = (...rows) =>
    readStatement(encode(['ID pohybu;Datum;Objem;VS', ...rows].join('\n'))).statement.movements.map(
      ({ key }) => key,
    );

  test('a movement has the bank’s id as its key in every format', () => {
    const transfer = { id: '26871234567', day: DAY, minorAmount: 100, name: 'A', message: '' };
    for (const write of [writeGpc, writeCsv, writeCamt])
      expect(readStatement(write([transfer], DAY)).statement.movements[0].key).toBe('26871234567');
  });

  test('twins without ids both count, wherever they stand', () => {
    const [twin, other] = [';1.7.2026;100;5', ';1.7.2026;200;5'];
    const keys = keysOf(twin, twin, other);
    expect(new Set(keys).size).toBe(3);
    expect(keysOf(other, twin, ';2026-07-01;100,00;005').sort()).toEqual(keys.sort());
  });

  test('a running number, or an id that different movements share, is not enough', () => {
    expect(keysOf('1;1.7.2026;100;5')).not.toEqual(keysOf('1;2.7.2026;100;5'));
    expect(new Set(keysOf('26871234567;1.7.2026;100;5', '26871234567;1.7.2026;100;6')).size).toBe(
      2,
    );
  });

  test('long ids stay apart within 100 characters', () => {
    const keys = keysOf(...['a', 'b'].map((end) => `${'x'.repeat(150)}${end};1.7.2026;100;5`));
    expect(keys.map(({ length }) => length)).toEqual([100, 100]);
    expect(keys[0]).not.toBe(keys[1]);
  });
});
