import { expect, test } from 'vitest';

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
  expect(read(header, `${line}longer`, put(line, 1, '076'), '078za červenec')).toMatchObject({
    entries: [{ line: 2, account: '123456789/0100', message: 'Záloha za červenec' }],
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
