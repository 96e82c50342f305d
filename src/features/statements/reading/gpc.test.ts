import { expect, test } from 'vitest';

import { readFile } from '@/testing/read-statement';

import { writeGpc } from '../../../../mocks/areas/orders/statements/gpc';
import { readGpc } from './gpc';

const transfer = {
  day: '2026-07-15',
  minorAmount: 40_000,
  symbol: '11',
  name: '',
  message: 'Záloha',
};
const linesOf = (...transfers) =>
  new TextDecoder('windows-1250').decode(writeGpc(transfers, '2026-07-20')).split('\r\n');
const put = (line, position, text) =>
  line.slice(0, position - 1) + text + line.slice(position - 1 + text.length);
const read = (...lines) => readGpc(lines.join('\n'));

test('other records are no movements, and a message record joins the one above', () => {
  const [header, line] = linesOf(transfer);
  expect(
    read(header, `${line}longer`, put(line, 1, '076'), `078${'za červenec'.padEnd(68)}20`, '07926'),
  ).toMatchObject({
    entries: [{ line: 2, account: '123456789/0100', name: 'Záloha', message: 'za červenec 2026' }],
    faults: [],
    imbalances: [],
  });
});

test('without a value date, the line’s last date counts, and then the statement’s', () => {
  const [header, line] = linesOf(transfer);
  const undated = put(line, 92, '000000');
  const { entries } = read(header, undated, undated.slice(0, 117));
  expect(entries.map(({ day }) => day)).toEqual(['2026-07-15', '2026-07-20']);
});

test.each([
  ['4', 40_000],
  ['5', -40_000],
  ['3', 40_000],
  ['4', -40_000],
])('code %s is a reversal of %d where the balances say so', (code, minorAmount) => {
  const [header, line] = linesOf({ ...transfer, minorAmount });
  expect(read(header, put(line, 61, code))).toMatchObject({
    entries: [{ minorAmount, mark: 'reversal' }],
    imbalances: [],
  });
});

test('damaged lines are named, and the balances then do not add up', () => {
  const [header, line] = linesOf(transfer);
  const { faults, imbalances } = read(
    header,
    line.slice(0, 70),
    put(line, 55, 'x'),
    put(line, 61, '9'),
    put(line, 92, '320726'),
    'Konec',
  );
  expect(faults.map(({ line, code }) => `${line} ${code}`)).toEqual([
    '2 short_line',
    '3 amount',
    '4 direction',
    '5 date',
    '6 record',
  ]);
  expect(imbalances).toMatchObject([{ line: 1, expected: 25_000_000, closing: 25_040_000 }]);
});

test('a long record has the message and the full name', () => {
  const [header, line] = linesOf(transfer);
  const long = put(
    put(line.padEnd(1100), 129, 'Tarif na srpen'),
    369,
    'Sklenářství Vondráček a synové',
  );
  expect(read(header, long).entries).toMatchObject([
    { name: 'Sklenářství Vondráček a synové', message: 'Tarif na srpen' },
  ]);
});

test('Komerční banka books on the header’s day, and check digits show the internal order', () => {
  const [header, line] = linesOf(transfer);
  // 19-2000145399, as the own and the other account.
  const scrambled = put(put(line, 92, '000000'), 4, '9394200015000019'.repeat(2));
  const account = '19-2000145399/0100';
  expect(read(put(header, 115, 'CZ650100'), scrambled)).toMatchObject({
    bank: 'Komerční banka',
    entries: [{ day: '2026-07-20', account }],
  });
  expect(read(header, scrambled).entries).toMatchObject([{ account }]);
});

test.each([
  ['a reversal of a credit', [{ minorAmount: -40_000, isReversal: true }], 0, true],
  [
    'one without a symbol',
    [{ minorAmount: -40_000, isReversal: true, symbol: undefined }],
    0,
    true,
  ],
  ['one with another symbol', [{ minorAmount: -40_000, isReversal: true, symbol: '12' }], 1, false],
  ['a reversal of a debit', [{ isReversal: true }], 0, false],
  ['a reversal whose direction the balances do not prove', [{ isReversal: true }], 1, true],
  ['a debit in an unbalanced file', [{ minorAmount: -40_000 }], 1, true],
  ['its amount missing from the balance', [], -40_000, true],
  ['another amount missing', [], -1, false],
])('a transfer beside %s', async (_, others, gap, mayBeReversed) => {
  const listed = [transfer, ...others.map((other) => ({ ...transfer, ...other }))];
  const [header] = linesOf(...listed, { ...transfer, minorAmount: gap });
  const { statement } = await readFile([header, ...linesOf(...listed).slice(1)].join('\n'));
  expect(statement.movements[0]).toMatchObject({ mayBeReversed });
});
