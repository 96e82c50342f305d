import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';

import { parseDay } from '@/lib/dates';
import { readFile } from '@/testing/read-statement';
import { writeFioJson, writeMt940, writeXlsx, zipOf } from '@/testing/statement-files';

import { writeCamt } from '../../../../mocks/areas/orders/statements/camt';
import { writeCsv } from '../../../../mocks/areas/orders/statements/csv';
import { writeGpc } from '../../../../mocks/areas/orders/statements/gpc';
import texts from '../../../i18n/locales/en/statements.json';

const DAY = '2026-07-20';
const RUNS = { seed: 6, numRuns: 60 };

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

/** A cause has a text, and a movement has a real day and a whole amount. */
async function expectSane(bytes) {
  const { statement, refusal, layout } = await readFile(bytes);
  expect(statement ?? refusal ?? layout).toBeDefined();
  for (const { code } of statement?.faults ?? (refusal ? [refusal] : []))
    expect(texts).toHaveProperty([`admin.import.fault.${code}`]);
  for (const { day, minorAmount } of statement?.movements ?? []) {
    expect(parseDay(day)).toBe(day);
    expect(Number.isSafeInteger(minorAmount)).toBe(true);
  }
}

/** Changes some bytes, cuts a piece out, cuts the end off, or shuffles the lines and elements. */
function anyDamageTo(bytes) {
  const place = fc.nat(bytes.length - 1);
  const pieces = Buffer.from(bytes)
    .toString('latin1')
    .split(/(?<=[\n>}])/);
  return fc.oneof(
    fc
      .array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 })
      .map((changes) =>
        changes.reduce((damaged, [index, byte]) => damaged.with(index, byte), bytes),
      ),
    fc
      .tuple(place, fc.nat(80))
      .map(([start, length]) =>
        Buffer.concat([bytes.subarray(0, start), bytes.subarray(start + length)]),
      ),
    place.map((end) => bytes.subarray(0, end)),
    fc
      .shuffledSubarray(pieces, { minLength: pieces.length })
      .map((shuffled) => Buffer.from(shuffled.join(''), 'latin1')),
  );
}

describe.each([
  ['GPC', 'GPC', writeGpc],
  ['CSV', 'CSV', writeCsv],
  ['CAMT', 'CAMT.053', writeCamt],
  ['MT940', 'MT940', writeMt940],
  ['JSON', 'JSON', writeFioJson],
  ['XLSX', 'XLSX', writeXlsx],
  ['ZIP', 'CSV', (transfers, day) => zipOf({ statement: writeCsv(transfers, day) })],
])('%s', async (_, format, write) => {
  test('writing and then reading loses nothing', async () => {
    function kept(transfer) {
      const { name, message } = transfer;
      // GPC has one field for the name and the message.
      if (format === 'GPC') return { ...transfer, name: message || name, message: '' };
      const tidy = (text) => (format === 'MT940' ? text.replace(/ +/g, ' ') : text);
      return { ...transfer, name: tidy(name), message: tidy(message) };
    }
    await fc.assert(
      fc.asyncProperty(anyTransfers, async (transfers) => {
        const { statement } = await readFile(await write(transfers, DAY));
        expect(statement).toMatchObject({ sources: [{ format }], faults: [], imbalances: [] });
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

  test('a damaged, cut or shuffled file is read or refused, and never crashes the reader', async () => {
    const bytes = await write(fc.sample(anyTransfer, { seed: RUNS.seed, numRuns: 6 }), DAY);
    await fc.assert(fc.asyncProperty(anyDamageTo(bytes), expectSane), { ...RUNS, numRuns: 200 });
  });

  test('20,000 movements are read, and one more is refused', async () => {
    const transfers = Array(20_001).fill({ day: DAY, minorAmount: 100, name: '', message: '' });
    expect((await readFile(await write(transfers, DAY))).refusal.code).toBe('too_long');
    const { statement } = await readFile(await write(transfers.slice(1), DAY));
    expect(new Set(statement.movements.map(({ key }) => key)).size).toBe(20_000);
  });
});

test('a workbook with a damaged part never crashes the reader', async () => {
  const parts = unzipSync(await writeXlsx(fc.sample(anyTransfer, { seed: RUNS.seed, numRuns: 6 })));
  const anyWorkbook = fc
    .constantFrom(...Object.keys(parts))
    .chain((name) => anyDamageTo(parts[name]).map((part) => zipOf({ ...parts, [name]: part })));
  await fc.assert(fc.asyncProperty(anyWorkbook, expectSane), { ...RUNS, numRuns: 200 });
});

test('arbitrary bytes are refused with a cause that has a text', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 2000, size: 'max' }), async (bytes) => {
      expect(texts).toHaveProperty([`admin.import.fault.${(await readFile(bytes)).refusal.code}`]);
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test.each([
  [' \r\n', 'empty'],
  ['PK\x03\x04', 'broken_zip'],
  ['\xd0\xcf\x11\xe0', 'spreadsheet'],
  ['{"accountStatement": {', 'broken_json'],
  ['{"name": 1}', 'unknown_format'],
  ['%PDF-1.7', 'pdf'],
  ['abcdefgh\0', 'not_text'],
  ['Dear customer,\nthank you.', 'unknown_format'],
  ['<html><body>Sign in</body></html>', 'not_camt'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'doctype'],
])('%j is refused as %s', async (text, code) => {
  expect((await readFile(Buffer.from(text, 'latin1'))).refusal.code).toBe(code);
});

describe('keys', async () => {
  const keysOf = async (...rows) =>
    (await readFile(['ID pohybu;Datum;Objem;VS', ...rows].join('\n'))).statement.movements.map(
      ({ key }) => key,
    );

  test('a movement has the bank’s id as its key in every format that keeps it unique', async () => {
    const transfer = { id: '26871234567', day: DAY, minorAmount: 100, name: 'A', message: '' };
    for (const write of [writeGpc, writeCsv, writeCamt, writeFioJson, writeXlsx])
      expect((await readFile(await write([transfer], DAY))).statement.movements[0].key).toBe(
        '26871234567',
      );
  });

  test('twins without ids both count, wherever they stand', async () => {
    const [twin, other] = [';1.7.2026;100;5', ';1.7.2026;200;5'];
    const keys = await keysOf(twin, twin, other);
    expect(new Set(keys).size).toBe(3);
    expect((await keysOf(other, twin, ';2026-07-01;100,00;005')).sort()).toEqual(keys.sort());
  });

  test('a running number, or an id that different movements share, is not enough', async () => {
    expect(await keysOf('1;1.7.2026;100;5')).not.toEqual(await keysOf('1;2.7.2026;100;5'));
    expect(
      new Set(await keysOf('26871234567;1.7.2026;100;5', '26871234567;1.7.2026;100;6')).size,
    ).toBe(2);
  });

  test('long ids stay apart within 100 characters', async () => {
    const keys = await keysOf(
      ...['a', 'b'].map((end) => `${'x'.repeat(150)}${end};1.7.2026;100;5`),
    );
    expect(keys.map(({ length }) => length)).toEqual([100, 100]);
    expect(keys[0]).not.toBe(keys[1]);
  });
});
