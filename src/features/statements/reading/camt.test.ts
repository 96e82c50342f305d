import iconv from '@vscode/iconv-lite-umd';
import { expect, test } from 'vitest';

import { readFile } from '@/testing/read-statement';

const amount = (value) => `<Amt Ccy="EUR">${value}</Amt><CdtDbtInd>CRDT</CdtDbtInd>`;
const entry = (value, details = [], extra = '') =>
  `<Ntry>${amount(value)}${extra}<BookgDt><DtTm>2026-07-19T22:30:00Z</DtTm></BookgDt><NtryDtls>${details.map((one) => `<TxDtls>${one}</TxDtls>`).join('')}</NtryDtls></Ntry>`;
const balance = (code, value) =>
  `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${amount(value)}</Bal>`;
const fileOf = (...statements) =>
  `<Document><BkToCstmrStmt>\n${statements.map((one) => `<Stmt>${one}</Stmt>\n`).join('')}</BkToCstmrStmt></Document>`;
const read = async (...statements) => (await readFile(fileOf(...statements))).statement;

const reference = (text) =>
  `<RmtInf><Strd><CdtrRefInf><Ref>${text}</Ref></CdtrRefInf></Strd></RmtInf>`;

test.each([
  ['<Refs><EndToEndId>/VS0000000123/SS/KS0308</EndToEndId></Refs>', '123'],
  ['<RmtInf><Ustrd>Faktura VS:123</Ustrd></RmtInf>', '123'],
  ['<RmtInf><Ustrd>/VS/123</Ustrd></RmtInf>', '123'],
  ['<AddtlTxInf>VS 123</AddtlTxInf>', '123'],
  [reference('000123'), '123'],
  [reference('12345678901'), undefined],
  ['<Refs><EndToEndId>123</EndToEndId></Refs>', undefined],
  [`<Refs><EndToEndId>/VS/124</EndToEndId></Refs>${reference('123')}`, undefined],
])('the symbol in %s is %s', async (details, symbol) => {
  expect((await read(entry('8.85', [details]))).movements[0].symbol).toBe(symbol);
});

test('version 8, with a namespace prefix, escapes and a time in UTC', async () => {
  const file = fileOf(
    entry('8.850', [
      '<RltdPties><Dbtr><Pty><Nm>Dvo&#345;&#xE1;k &amp;amp;</Nm></Pty></Dbtr></RltdPties>',
    ]),
  );
  expect((await readFile(file.replace(/<(\/?)/g, '<$1c:'))).statement.movements).toMatchObject([
    { line: 2, day: '2026-07-20', minorAmount: 885, currency: 'EUR', name: 'Dvořák &amp;' },
  ]);
});

test('each statement has its own balances, which leave out what is not booked', async () => {
  const balances = balance('OPBD', '1.00') + balance('CLBD', '3.00');
  const { movements, imbalances } = await read(
    balances + entry('2') + entry('9', [], '<Sts>PDNG</Sts>'),
    balances + entry('5'),
  );
  expect(movements.map(({ mark }) => mark)).toEqual([undefined, 'pending', undefined]);
  expect(imbalances).toEqual([
    { line: 3, currency: 'EUR', opening: 100, closing: 300, expected: 600 },
  ]);
});

test('a batch is split into its transfers, if they add up', async () => {
  const parts = [amount('1.00') + reference('1'), amount('2.00') + reference('2')];
  const { movements, faults } = await read(
    entry('3.00', parts, '<AcctSvcrRef>BATCH-77</AcctSvcrRef>'),
    entry('4.00', parts),
  );
  expect(movements).toMatchObject([
    { key: 'BATCH-77/1', minorAmount: 100, symbol: '1' },
    { key: 'BATCH-77/2', minorAmount: 200, symbol: '2' },
  ]);
  expect(faults).toMatchObject([{ line: 3, code: 'batch' }]);
});

test('damaged XML is refused with its line', async () => {
  const file = fileOf(entry('1'), entry('2'));
  expect((await readFile(file.replace('2</Amt>', '2</Am>'))).refusal).toMatchObject({
    code: 'broken_xml',
    line: 3,
  });
  expect((await readFile(file.slice(0, file.lastIndexOf('</Stmt>')))).refusal).toMatchObject({
    code: 'broken_xml',
    line: 3,
  });
});

test.each([
  ['CAMT.052', 'BkToCstmrAcctRpt', 'Rpt'],
  ['CAMT.053', 'BkToCstmrStmtV01', 'Stmt'],
  ['CAMT.054', 'BkToCstmrDbtCdtNtfctn', 'Ntfctn'],
])('%s is read from %s, also in an envelope', async (format, message, element) => {
  const account = '<Acct><Id><IBAN>CZ6508000000192000145399</IBAN></Id></Acct>';
  const file = fileOf(account + balance('OPBD', '1') + balance('ITBD', '4') + entry('2'))
    .replaceAll('BkToCstmrStmt', message)
    .replace(/\bStmt>/g, `${element}>`);
  expect((await readFile(`<Envelope>${file}</Envelope>`)).statement).toMatchObject({
    sources: [{ format, bank: 'Česká spořitelna' }],
    movements: [{ minorAmount: 200 }],
    imbalances: [{ expected: 300, closing: 400 }],
  });
});

test('each currency has its own balances', async () => {
  const part = (closing) => balance('OPBD', '1') + balance('CLBD', closing) + entry('2');
  const { imbalances } = await read(part('3') + part('4').replaceAll('EUR', 'CZK'));
  expect(imbalances).toMatchObject([{ currency: 'CZK', expected: 300 }]);
});

test('a batch may give only the instructed amounts, if they are in its currency', async () => {
  const part = (currency) =>
    `<AmtDtls><InstdAmt><Amt Ccy="${currency}">1</Amt></InstdAmt></AmtDtls>`;
  expect(
    await read(entry('2', [part('EUR'), part('EUR')]), entry('2', [part('EUR'), part('USD')])),
  ).toMatchObject({
    movements: [{ minorAmount: 100 }, { minorAmount: 100 }],
    faults: [{ line: 3, code: 'batch' }],
  });
});

test('the payer, the message and the id may be in other places, and such an id may repeat', async () => {
  const from = (name) =>
    entry(
      '2',
      [
        `<RltdPties><UltmtDbtr><Nm>${name}</Nm></UltmtDbtr></RltdPties><AddtlTxInf>${name} pays</AddtlTxInf>`,
      ],
      '<NtryRef>2000145399</NtryRef>',
    );
  const [[first], [second]] = [
    (await read(from('Eva'))).movements,
    (await read(from('Jan'))).movements,
  ];
  expect(first).toMatchObject({ name: 'Eva', message: 'Eva pays', bankId: '2000145399' });
  expect(first.key).not.toBe(second.key);
});

test('a payment that came back is a reversal', async () => {
  const { movements } = await read(entry('2', ['<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>']));
  expect(movements[0].mark).toBe('reversal');
});

test.each([
  ['ISO-8859-2', 'iso-8859-2', 'Ľuboš'],
  ['windows-1252', 'windows-1252', 'Hélène'],
  ['UTF-8', 'windows-1250', 'Ľuboš'],
  ['windows-1250', 'utf-8', 'Ľuboš'],
])('a file declared as %s and saved in %s', async (declared, actual, name) => {
  const body = fileOf(entry('2', [`<RltdPties><Dbtr><Nm>${name}</Nm></Dbtr></RltdPties>`]));
  const file = iconv.encode(`<?xml version="1.0" encoding="${declared}"?>${body}`, actual);
  expect((await readFile(file)).statement.movements[0].name).toBe(name);
});
