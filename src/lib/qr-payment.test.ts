import { expect, test } from 'vitest';

import { paymentText } from './qr-payment';

const transfer = { iban: 'CZ65 0800 0000 1920 0014 5399', amount: 430, currency: 'CZK' };

test('the text follows QR Platba', () => {
  expect(paymentText({ ...transfer, variableSymbol: '2026100042' })).toBe(
    'SPD*1.0*ACC:CZ6508000000192000145399*AM:430.00*CC:CZK*X-VS:2026100042',
  );
});

test('a symbol that is no symbol adds no field', () => {
  expect(paymentText({ ...transfer, variableSymbol: '1*AM:1' })).toBe(paymentText(transfer));
});

test('euros get an EPC code, whose lines a name cannot break', () => {
  const transfer = { iban: 'CZ65 0800 0000 1920 0014 5399', amount: 12.3, variableSymbol: '42' };
  expect(paymentText({ ...transfer, currency: 'EUR', holder: 'Kůň\ns.r.o.' })).toBe(
    'BCD\n002\n1\nSCT\n\nKůň s.r.o.\nCZ6508000000192000145399\nEUR12.30\n\n\n/VS/42',
  );
});

test('a symbol over ten digits goes into the message', () => {
  const long = { ...transfer, variableSymbol: '202610004200' };
  expect(paymentText(long)).toBe(`${paymentText(transfer)}*MSG:202610004200`);
  expect(paymentText({ ...long, currency: 'EUR', holder: 'Firma' }).split('\n')[10]).toBe(
    '202610004200',
  );
});
