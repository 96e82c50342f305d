import { expect, test } from 'vitest';

import { readFile } from '@/testing/read-statement';

const PAYMENT = {
  day: '2026-07-03',
  minorAmount: 119_790,
  symbol: '42',
  name: 'Jan Rys',
  mark: undefined,
};

const REVOLUT =
  'Date started (UTC),Date completed (UTC),ID,State,Description,Reference,Payer,Payment currency,Amount';
const AIR_BANK =
  'Datum provedení;Směr úhrady;Částka v měně účtu;Název protistrany;Variabilní symbol;Datum zaúčtování;Zaúčtováno';
const TATRA =
  'Dátum spracovania;Dátum zúčtovania;Suma;Typ;Variabilný symbol;Informácia pre príjemcu';

test.each([
  ['Fio banka', 'ID operace;Datum;Objem;Název protiúčtu;VS', '1;03.07.2026;1197,90;Jan Rys;42', {}],
  [
    'ČSOB',
    'datum zaúčtování;částka;název účtu protiúčtu;variabilní symbol;označení operace',
    '03.07.2026;1197,90;Jan Rys;42;Příchozí úhrada',
    {},
  ],
  [
    'Česká spořitelna',
    'Název účtu vlastníka;Číslo účtu vlastníka;Datum zaúčtování;Název protiúčtu;Částka',
    'Firma;1/0800;03.07.2026;Jan Rys;1 197,90',
    { symbol: undefined },
  ],
  [
    'Moneta',
    'Název účtu příjemce;Splatnost;Odesláno;Částka;Variabilní Symbol',
    'Jan Rys;02.07.2026;03.07.2026;1197,90;42',
    {},
  ],
  [
    'mBank',
    '#Datum uskutečnění transakce;#Datum zaúčtování transakce;#Plátce/Příjemce;#Číslo účtu plátce/příjemce;#VS;#Částka transakce',
    "02-07-2026;03-07-2026;Jan Rys;'19/0100';42;1 197,90",
    { account: '19/0100' },
  ],
  ['Air Bank', AIR_BANK, '02/07/2026;Příchozí;1197,90;Jan Rys;42;03/07/2026;Ano', {}],
  ['Air Bank', AIR_BANK, '03/07/2026;Příchozí;1197,90;Jan Rys;42;;', { mark: 'pending' }],
  [
    'Tatra banka',
    TATRA,
    '04.07.2026;03.07.2026;1197,90;Debet;42;Vratka',
    { minorAmount: -119_790, name: '', message: 'Vratka' },
  ],
  [
    'Revolut Business',
    REVOLUT,
    '2026-07-02,2026-07-03,a,COMPLETED,Money added from Jan Rys,42,Our Clerk,EUR,1197.90',
    { currency: 'EUR' },
  ],
  [
    'Revolut Business',
    REVOLUT,
    '2026-07-02,2026-07-03,a,REVERTED,Payment from Jan Rys,42,,EUR,1197.90',
    { mark: 'pending' },
  ],
  [
    'Revolut',
    'Started Date,Completed Date,Description,Amount,State',
    '2026-07-03 10:00:00,,Payment from Jan Rys,1197.90,PENDING',
    { symbol: undefined, mark: 'pending' },
  ],
  [
    'Wise',
    'TransferWise ID,Date,Amount,Payment Reference,Running Balance,Payer Name,Payee Name',
    'T-1,03-07-2026,-1197.90,VS42,0,Us,Jan Rys',
    { bankId: 'T-1', minorAmount: -119_790 },
  ],
  [
    'Wise',
    'Status,Direction,Created on,Finished on,Source name,Target amount (after fees),Reference',
    'COMPLETED,IN,2026-07-02 09:00:00,2026-07-03 09:00:00,Jan Rys,1197.9,42',
    {},
  ],
])('%s needs no question: %#', async (bank, header, row, differences) => {
  expect((await readFile(`${header}\n${row}`)).statement).toMatchObject({
    sources: [{ format: 'CSV', bank }],
    movements: [{ ...PAYMENT, ...differences }],
    faults: [],
  });
});

test.each([
  ['0042', '42'],
  ['VS42', '42'],
  ['Thanks vs: 42', '42'],
  ['/VS42/SS7/KS308', '42'],
  ['Order 42', undefined],
  ['TVS42', undefined],
  ['12345678901', undefined],
  ['VS42 and VS43', undefined],
])('the reference %s gives the symbol %s', async (reference, symbol) => {
  const { statement } = await readFile(`${REVOLUT}\n,2026-07-03,a,COMPLETED,,${reference},,EUR,5`);
  expect(statement.movements).toMatchObject([{ symbol, message: reference }]);
});

test('a mapping saved without a status still opens, and its pending rows do not count', async () => {
  const file = `${REVOLUT}\n2026-07-03,,a,PENDING,Rent,VS42,,EUR,5`;
  const { signature } = (await readFile(file)).layout;
  const mapping = {
    day: 'date started utc',
    amount: 'amount',
    symbol: 'reference',
    message: 'description',
  };
  expect(
    (await readFile(file, { mappings: { [signature]: mapping } })).statement.movements,
  ).toMatchObject([{ symbol: '42', message: 'Rent', mark: 'pending' }]);
});

test('a bank settles the order of day and month only for dates in its own form', async () => {
  const { layout } = await readFile(`${AIR_BANK}\n7/2/2026;Příchozí;5;;;7/3/2026;Ano`);
  expect(layout.ambiguousDate).toBe('7/3/2026');
});

test('an unsigned amount with no direction is unreadable', async () => {
  const { statement } = await readFile(`${TATRA}\n03.07.2026;03.07.2026;5;;42;`);
  expect(statement.faults).toMatchObject([{ line: 2, code: 'direction' }]);
});
