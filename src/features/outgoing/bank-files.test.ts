import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';

import { writeAbo } from './abo';
import { writePain } from './pain';

const batch = {
  id: 7,
  createdAt: '2026-12-01T09:30:00.000Z',
  payer: { holder: 'Ukázka s.r.o.', iban: 'CZ6508000000192000145399' },
  payments: [
    { id: 2, payee: 'Žluťoučký & <kůň>\r\n', amount: 0.1, variableSymbol: '900042' },
    { id: 3, payee: '李'.repeat(80), amount: 1197.9, order: { number: 'OBJ-1' } },
  ].map((payment) => ({ ...payment, iban: 'CZ5508000000001234567899' })),
};

test('an ABO batch has fixed widths, hellers and no character that could break a line', () => {
  expect(writeAbo(batch, '2026-12-02').split('\r\n')).toEqual([
    'UHL1021226UKAZKA S.R.O.       0000000000001999000000000000',
    '1 1501 007000 0800',
    '2 000019-2000145399 00000000119800 021226',
    '000000-1234567899 000000000010 0000900042 08000000 0000000000 AV:ZLUTOUCKY KUN',
    '000000-1234567899 000000119790 0000000000 08000000 0000000000 AV:OBJ-1',
    '3 +',
    '5 +',
    '',
  ]);
});

test('a SEPA batch counts and sums its payments, in the SEPA character set', () => {
  const parser = new XMLParser({ parseTagValue: false });
  const { GrpHdr, PmtInf } = parser.parse(writePain(batch, '2026-12-02')).Document.CstmrCdtTrfInitn;
  const sums = { NbOfTxs: '2', CtrlSum: '1198.00' };
  expect(GrpHdr).toMatchObject({ ...sums, MsgId: 'BATCH-7-20261201093000' });
  expect(PmtInf).toMatchObject({
    ...sums,
    ReqdExctnDt: '2026-12-02',
    CdtTrfTxInf: [
      { Amt: { InstdAmt: '0.10' }, Cdtr: { Nm: 'Zlutoucky kun' }, RmtInf: { Ustrd: '/VS/900042' } },
      { Amt: { InstdAmt: '1197.90' }, Cdtr: { Nm: 'NOTPROVIDED' } },
    ],
  });
});
