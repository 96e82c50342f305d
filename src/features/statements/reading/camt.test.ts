import { expect, test } from 'vitest';

import { readStatement } from './read-statement';

const amount = (value) => `<Amt Ccy="EUR">${value}</Amt><CdtDbtInd>CRDT</CdtDbtInd>`;
const entry = (value, details = [], extra = '') =>
  `<Ntry>${amount(value)}${extra}<BookgDt><DtTm>2026-07-19T22:30:00Z</DtTm></BookgDt><NtryDtls>${details.map((one) => `<TxDtls>${one}</TxDtls>`).join('')}</NtryDtls></Ntry>`;
const balance = (code, value) =>
  `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${amount(value)}</Bal>`;
const fileOf = (...statements) =>
  `<Document><BkToCstmrStmt>\n${statements.map((one) => `<Stmt>${one}</Stmt>\n`).join('')}</BkToCstmrStmt></Document>`;
const readText = (text) => readStatement(Buffer.from(text));
const read = (...statements) => readText(fileOf(...statements)).statement;

const reference = (text) =>
  `<RmtInf><Strd><CdtrRefInf><Ref>${text}</Ref></CdtrRefInf></Strd></RmtInf>`;

test.each([
  ['<Refs><EndToEndId>/VS0000000123/SS/KS0308</EndToEndId></Refs>', '123'],
  ['<RmtInf><Ustrd>Faktura VS:123</Ustrd></RmtInf>', '123'],
  ['<RmtInf><Ustrd>/VS/123</Ustrd></RmtInf>', '123'],
  [reference('000123'), '123'],
  [reference('12345678901'), undefined],
  ['<Refs><EndToEndId>123</EndToEndId></Refs>', undefined],
  [`<Refs><EndToEndId>/VS/124</EndToEndId></Refs>${reference('123')}`, undefined],
])('the symbol in %s is %s', (details, symbol) => {
  expect(read(entry('8.85', [details])).movements[0].symbol).toBe(symbol);
});

test('version 8, with a namespace prefix, escapes and a time in UTC', () => {
  const file = fileOf(
    entry('8.850', [
      '<RltdPties><Dbtr><Pty><Nm>Dvo&#345;&#xE1;k &amp;amp;</Nm></Pty></Dbtr></RltdPties>',
    ]),
  );
  expect(readText(file.replace(/<(\/?)/g, '<$1c:')).statement.movements).toMatchObject([
    { line: 2, day: '2026-07-20', minorAmount: 885, currency: 'EUR', name: 'Dvořák &amp;' },
  ]);
});

test('each statement has its own balances, which leave out what is not booked', () => {
  const balances = balance('OPBD', '1.00') + balance('CLBD', '3.00');
  const { movements, imbalances } = read(
    balances + entry('2') + entry('9', [], '<Sts>PDNG</Sts>'),
    balances + entry('5'),
  );
  expect(movements.map(({ mark }) => mark)).toEqual([undefined, 'pending', undefined]);
  expect(imbalances).toEqual([{ line: 3, opening: 100, closing: 300, expected: 600 }]);
});

test('a batch is split into its transfers, if they add up', () => {
  const parts = [amount('1.00') + reference('1'), amount('2.00') + reference('2')];
  const { movements, faults } = read(
    entry('3.00', parts, '<AcctSvcrRef>BATCH-77</AcctSvcrRef>'),
    entry('4.00', parts),
  );
  expect(movements).toMatchObject([
    { key: 'BATCH-77/1', minorAmount: 100, symbol: '1' },
    { key: 'BATCH-77/2', minorAmount: 200, symbol: '2' },
  ]);
  expect(faults).toMatchObject([{ line: 3, code: 'batch' }]);
});

test('damaged XML is refused with its line', () => {
  const file = fileOf(entry('1'), entry('2'));
  expect(readText(file.replace('2</Amt>', '2</Am>')).refusal).toMatchObject({
    code: 'broken_xml',
    line: 3,
  });
  expect(readText(file.slice(0, file.lastIndexOf('</Stmt>'))).refusal).toMatchObject({
    code: 'broken_xml',
    line: 3,
  });
});
