import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';

import { readFile, readFiles } from '@/testing/read-statement';
import { workbookOf, zipOf } from '@/testing/statement-files';

import { MOST_BYTES } from './statement';

const HEADER = ['ID pohybu', 'Datum', 'Objem', 'VS'];
const csv = (...rows) => [HEADER.join(';'), ...rows].join('\n');
const refusalOf = async (content) => (await readFile(content)).refusal;

test('an archive’s statements and workbooks are read, and its other files are named', async () => {
  const { statement } = await readFile(
    zipOf({
      'july/': '',
      'july/a.csv': csv(';1.7.2026;5;1', ';never;5;1'),
      '__MACOSX/july/._a.csv': '\0\0',
      'b.xlsx': await workbookOf({ One: [HEADER, [null, new Date('2026-07-02'), 0.1 + 0.2, 2]] }),
      'a.pdf': '%PDF-1.7',
    }),
  );
  expect(statement).toMatchObject({
    sources: [{ format: 'CSV' }, { format: 'XLSX' }],
    movements: [
      { file: 'july/a.csv', line: 2, symbol: '1' },
      { file: 'b.xlsx', line: 2, day: '2026-07-02', minorAmount: 30, symbol: '2' },
    ],
    faults: [{ file: 'july/a.csv', line: 3, code: 'date' }],
    unread: [{ file: 'a.pdf', code: 'pdf' }],
  });
});

test('every sheet is read, and a cover sheet asks no question', async () => {
  const { statement } = await readFile(
    await workbookOf({
      Cover: [
        ['Účet', 'Od'],
        ['Běžný', '1.7.2026'],
      ],
      Empty: [],
      July: [['Výpis'], [], HEADER, [1234567890123456800, '1.7.2026', 5, 1]],
    }),
  );
  expect(statement).toMatchObject({
    movements: [{ file: 'statement, July', line: 4, bankId: undefined }],
    roundedId: { line: 4 },
    unread: [{ file: 'statement, Cover', code: 'unknown_columns' }],
  });
});

test('overlapping files give a movement one key, and clashing ids give two', async () => {
  const [shared, clash] = [';1.7.2026;5;1', '1;1.7.2026;5;'];
  const { statement } = await readFiles({
    a: csv(shared, `${clash}2`),
    b: csv(shared, `${clash}3`),
  });
  const keys = statement.movements.map(({ key }) => key);
  expect(keys[2]).toBe(keys[0]);
  expect(new Set(keys).size).toBe(3);
});

test('a reversal in one file puts its transfer in another in doubt', async () => {
  const file = (row) => `Datum;Objem;VS;Typ\n${row}`;
  const { statement } = await readFiles({
    a: file('1.7.2026;5;1;'),
    b: file('2.7.2026;-5;1;Storno'),
  });
  expect(statement.movements[0].mayBeReversed).toBe(true);
});

test('the limits hold for all that is unpacked', async () => {
  const half = new Uint8Array(MOST_BYTES / 2 + 1);
  const halfZip = zipOf({ half });
  expect((await readFiles({ a: halfZip, b: zipOf({ halfZip }) })).refusal.code).toBe('too_large');
  expect((await refusalOf(zipOf({ '[Content_Types].xml': half, half }))).code).toBe('too_large');

  const long = csv(...Array(10_001).fill(';1.7.2026;5;1'));
  expect((await refusalOf(zipOf({ a: long, b: long }))).code).toBe('too_long');
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [index, '']));
  expect((await refusalOf(zipOf(many))).code).toBe('too_many_files');
});

test('an archive that understates a size is refused, not read in part', async () => {
  const zip = Buffer.from(zipOf({ a: csv(...Array(100).fill(';1.7.2026;5;1')) }));
  const STATED_SIZE = 24;
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + STATED_SIZE);
  expect((await refusalOf(zip)).code).toBe('broken_zip');
});

test('a value in a sheet’s far corner is refused by name', async () => {
  const parts = unzipSync(await workbookOf({ One: [HEADER] }));
  const path = 'xl/worksheets/sheet1.xml';
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const sheet = strFromU8(parts[path]).replace('</sheetData>', corner);
  expect(await refusalOf(zipOf({ ...parts, [path]: sheet }))).toMatchObject({
    code: 'far_cell',
    value: 'XFD1048576',
  });
});

test.each([
  [{}, 'empty'],
  [{ mimetype: '' }, 'spreadsheet'],
  [{ '[Content_Types].xml': '<Types/>' }, 'spreadsheet'],
  [{ 'a.pdf': '%PDF', 'b.pdf': '%PDF' }, 'pdf'],
])('an archive of %j is refused as %s', async (files, code) => {
  expect((await refusalOf(zipOf(files))).code).toBe(code);
});
