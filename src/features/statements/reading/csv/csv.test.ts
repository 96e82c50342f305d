import { expect, test } from 'vitest';

import { toWindows1250 } from '../../../../../mocks/areas/orders/statements/windows-1250';
import { readStatement } from '../read-statement';

const read = (file, saved?) =>
  readStatement(typeof file === 'string' ? Buffer.from(file) : file, saved);
const essence = (file) => {
  const { movements, faults } = read(file).statement;
  return { faults, movements: movements.map((movement) => ({ ...movement, line: undefined })) };
};

const CLEAN =
  'Datum;Objem;Měna;VS;Zpráva pro příjemce\n20.07.2026;1197,90;CZK;42;Žluťoučký kůň\n03.07.2026;-12000,00;CZK;;Nájem\n';

test('a clean file', () => {
  expect(read(CLEAN).statement.movements).toMatchObject([
    {
      line: 2,
      day: '2026-07-20',
      minorAmount: 119_790,
      currency: 'CZK',
      symbol: '42',
      message: 'Žluťoučký kůň',
    },
    { line: 3, day: '2026-07-03', minorAmount: -1_200_000, symbol: undefined },
  ]);
});

test.each(
  Object.entries({
    'UTF-8 with a mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'big-endian UTF-16 without a mark': Buffer.from(CLEAN, 'utf16le').swap16(),
    'Windows-1250': toWindows1250(CLEAN),
    'CR LF': CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    tabs: CLEAN.replaceAll(';', '\t'),
    'commas and points': CLEAN.replaceAll(',', '.').replaceAll(';', ','),
    'spaces in thousands': CLEAN.replace('1197', '1\u00a0197').replace('12000', '12 000'),
    'points in thousands': CLEAN.replace('1197', '1.197').replace('12000,00', '12.000'),
    'ISO dates': CLEAN.replace('20.07.2026', '2026-07-20').replace(
      '03.07.2026',
      '2026-07-02T22:30:00Z',
    ),
    'American dates': CLEAN.replace('20.07.2026', '7/20/2026').replace('03.07.2026', '7/3/2026'),
    'a preamble and blank rows': `Výpis z účtu\nObdobí;1.7.2026;31.7.2026\n\n${CLEAN.replaceAll('\n', ';\n;;\n')}`,
    'a repeated header': `${CLEAN}${CLEAN.split('\n')[0]}`,
    'other order': CLEAN.replace(/^.+$/gm, (row) => row.split(';').reverse().join(';')),
    'English capitals': CLEAN.replace(/.*/, 'DATE;AMOUNT;CURRENCY;VARIABLE_SYMBOL;MESSAGE'),
    Excel: `sep=;\n${CLEAN.replace('20.07.2026', '46223').replace('1197,90', '1197,9000000000001').replace(';42', ';="0042"')}`,
    'exponents that lose nothing': CLEAN.replace('1197,90', '1,19790E+03').replace(
      ';42',
      ';4,2E+01',
    ),
    'the currency beside the amount': CLEAN.replace(';Měna', '').replaceAll(';CZK', ' Kč'),
    'separate sides': CLEAN.replace('Objem', 'Příjem;Výdaj')
      .replace('1197,90', '1197,90;')
      .replace('-12000', ';12000'),
    'the direction in words': CLEAN.replace('Objem', 'Směr;Částka')
      .replace('1197', 'Příchozí;1197')
      .replace('-12000', 'Odchozí;12000'),
  }),
)('%s reads as the clean file', (_, file) => {
  expect(essence(file)).toEqual(essence(CLEAN));
});

test.each([
  ['31.02.2026;100;1', 'date', '31.02.2026'],
  ['01/02/2026;100;1', 'date_ambiguous', '01/02/2026'],
  [';100;1', 'no_date', ''],
  ['1.2.2026', 'no_amount', ''],
  ['1.2.2026;1.234;1', 'amount_ambiguous', '1.234'],
  ['1.2.2026;12 34;1', 'amount', '12 34'],
  ['1.2.2026;1,20E+03;1', 'amount', '1,20E+03'],
  ['1.2.2026;100;2,03E+09', 'symbol', '2,03E+09'],
  ['1.2.2026;100;1;5', 'extra_cells', ''],
])('%s is named with its line, and the rest is read', (row, code, value) => {
  const { statement } = read(`Datum;Objem;VS\n\n1.2.2026;"5\n";7\n${row}\n2.2.2026;6;8`);
  expect(statement.faults).toEqual([{ line: 5, code, value }]);
  expect(statement.movements.map(({ line }) => line)).toEqual([3, 6]);
});

test('a quote that swallows later rows, or a missing header, refuses the file', () => {
  expect(read('Datum;Objem;VS\n1.2.2026;5;"7\n2.2.2026;6;8').refusal).toMatchObject({
    code: 'quotes',
    line: 2,
  });
  expect(read('\n1.2.2026;5;7\n2.2.2026;6;8').refusal).toMatchObject({
    code: 'no_header',
    line: 2,
  });
});

test('unknown columns are asked about, and the answer holds for another order and case', () => {
  const { layout, statement } = read('Výpis\nKdy;Kolik;Značka\n1.2.2026;5;7');
  expect(statement).toBeUndefined();
  const saved = { [layout.signature]: { day: 'kdy', amount: 'kolik', symbol: 'znacka' } };
  expect(read('ZNAČKA,KOLIK,KDY\n8,6,2.2.2026', saved).statement.movements).toMatchObject([
    { day: '2026-02-02', minorAmount: 600, symbol: '8' },
  ]);
});

test.each([
  ['Datum;Objem;Značka', false],
  ['Datum;Objem;VS;VS', false],
  ['Datum;Objem;Objem;VS', false],
  ['Datum;Objem;VS;Značka', true],
  ['Datum;Objem;Poznámka;Poznámka', true],
])('%s needs no question: %s', (header, isSettled) => {
  expect(read(`${header}\n1.2.2026;5`).layout.isSettled).toBe(isSettled);
});

test('the preamble gives the currency and the balances', () => {
  const { statement } = read(
    'currency;EUR\nopeningBalance;10,00\nclosingBalance;20,00\n\nDatum;Objem\n1.2.2026;5',
  );
  expect(statement.movements[0].currency).toBe('EUR');
  expect(statement.imbalances).toEqual([{ line: 2, opening: 1000, closing: 2000, expected: 1500 }]);
});

test('ids that Excel has rounded are not used, and their line is named', () => {
  const { statement } = read('ID pohybu;Datum;Objem\n2,68712E+10;1.2.2026;5');
  expect(statement).toMatchObject({ roundedIdLine: 2, movements: [{ bankId: undefined }] });
});
