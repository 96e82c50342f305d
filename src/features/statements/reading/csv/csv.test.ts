import iconv from '@vscode/iconv-lite-umd';
import { expect, test } from 'vitest';

import { readFile } from '@/testing/read-statement';

const essence = async (file) => {
  const { movements, faults } = (await readFile(file)).statement;
  return { faults, movements: movements.map((movement) => ({ ...movement, line: undefined })) };
};

const CLEAN =
  'Datum;Objem;Měna;VS;Zpráva pro příjemce\n20.07.2026;1197,90;CZK;42;Žluťoučký kůň\n03.07.2026;-12000,00;CZK;;Nájem\n';

test('a clean file', async () => {
  expect((await readFile(CLEAN)).statement.movements).toMatchObject([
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
    'Windows-1250': iconv.encode(CLEAN, 'windows-1250'),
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
)('%s reads as the clean file', async (_, file) => {
  expect(await essence(file)).toEqual(await essence(CLEAN));
});

test.each([
  ['31.02.2026;100;1', 'date', '31.02.2026'],
  [';100;1', 'no_date', ''],
  ['1.2.2026', 'no_amount', ''],
  ['1.2.2026;1.234;1', 'amount_ambiguous', '1.234'],
  ['1.2.2026;12 34;1', 'amount', '12 34'],
  ['1.2.2026;1,20E+03;1', 'amount', '1,20E+03'],
  ['1.2.2026;100;2,03E+09', 'symbol', '2,03E+09'],
  ['1.2.2026;100;1;5', 'extra_cells', ''],
])('%s is named with its line, and the rest is read', async (row, code, value) => {
  const { statement } = await readFile(`Datum;Objem;VS\n\n1.2.2026;"5\n";7\n${row}\n2.2.2026;6;8`);
  expect(statement.faults).toEqual([{ line: 5, code, value }]);
  expect(statement.movements.map(({ line }) => line)).toEqual([3, 6]);
});

test('a quote that swallows later rows, or a missing header, refuses the file', async () => {
  expect((await readFile('Datum;Objem;VS\n1.2.2026;5;"7\n2.2.2026;6;8')).refusal).toMatchObject({
    code: 'quotes',
    line: 2,
  });
  expect((await readFile('\n1.2.2026;5;7\n2.2.2026;6;8')).refusal).toMatchObject({
    code: 'no_header',
    line: 2,
  });
});

test('unknown columns are asked about, and the answer holds for another order and case', async () => {
  const { layout, statement } = await readFile('Výpis\nKdy;Kolik;Značka\n1.2.2026;5;7');
  expect(statement).toBeUndefined();
  const mappings = { [layout.signature]: { day: 'kdy', amount: 'kolik', symbol: 'znacka' } };
  expect(
    (await readFile('ZNAČKA,KOLIK,KDY\n8,6,2.2.2026', { mappings })).statement.movements,
  ).toMatchObject([{ day: '2026-02-02', minorAmount: 600, symbol: '8' }]);
});

test.each([
  ['Datum;Objem;Značka', false],
  ['Datum;Objem;VS;VS', false],
  ['Datum;Objem;Objem;VS', false],
  ['Datum;Objem;VS;Značka', true],
  ['Datum;Objem;Poznámka;Poznámka', true],
])('%s needs no question: %s', async (header, isMapped) => {
  expect((await readFile(`${header}\n1.2.2026;5`)).layout.isMapped).toBe(isMapped);
});

test('the preamble gives the currency and the balances', async () => {
  const { statement } = await readFile(
    'currency;EUR\nopeningBalance;10,00\nclosingBalance;20,00\n\nDatum;Objem\n1.2.2026;5',
  );
  expect(statement.movements[0].currency).toBe('EUR');
  expect(statement.imbalances).toEqual([{ line: 2, opening: 1000, closing: 2000, expected: 1500 }]);
});

test('ids that Excel has rounded are not used, and their line is named', async () => {
  const { statement } = await readFile('ID pohybu;Datum;Objem\n2,68712E+10;1.2.2026;5');
  expect(statement).toMatchObject({ roundedId: { line: 2 }, movements: [{ bankId: undefined }] });
});

test('a closing balance below the movements is no movement', async () => {
  const { statement } = await readFile(
    ';#Počáteční zůstatek:;1,00 EUR\nDatum;Objem\n1.2.2026;5\n;#Konečný zůstatek:;7,00 EUR\nDěkujeme',
  );
  expect(statement).toMatchObject({
    movements: [{ currency: 'EUR' }],
    faults: [],
    imbalances: [{ expected: 600 }],
  });
});

test('ambiguous dates are one question, whose answer holds for every row', async () => {
  const file = 'Date;Amount\n02/02/2026;5\n01/02/2026;5\n03/04/2026;5';
  const { layout, statement } = await readFile(file);
  expect([layout.ambiguousDate, statement]).toEqual(['01/02/2026', undefined]);
  const answered = await readFile(file, { dateOrders: { [layout.signature]: 'month_first' } });
  expect(answered.statement.movements.map(({ day }) => day)).toEqual([
    '2026-02-02',
    '2026-01-02',
    '2026-03-04',
  ]);
});

test('in any layout, a status says whether a row is booked', async () => {
  const rows = ['Zaúčtováno', '', 'Nezaúčtováno', 'Declined', 'Maybe'].map(
    (status) => `1.2.2026;5;${status}`,
  );
  const { statement } = await readFile(['Datum;Objem;Stav', ...rows].join('\n'));
  expect(statement.movements.map(({ mark }) => mark)).toEqual([
    undefined,
    undefined,
    'pending',
    'pending',
  ]);
  expect(statement.faults).toEqual([{ line: 6, code: 'status', value: 'Maybe' }]);
});

test('an accent far into a long file decides its encoding', async () => {
  const file = `Date;Amount;Name\n${`1.2.2026;5;${'a'.repeat(1000)}\n`.repeat(400)}1.2.2026;5;Šťastný`;
  expect((await readFile(iconv.encode(file, 'windows-1250'))).statement.movements.at(-1).name).toBe(
    'Šťastný',
  );
});
