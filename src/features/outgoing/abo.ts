import type { OutgoingPayment, PaymentBatch } from '@/api/generated/model';
import { czechPartsOf } from '@/lib/bank-accounts';
import type { Day } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';

import { bankText, refuseAccount, symbolOf } from './bank-text';

const digits = (value: number | string, width: number) => String(value).padStart(width, '0');

function accountOf(iban: string | undefined) {
  const { bank, prefix, number } = czechPartsOf(iban ?? '') ?? refuseAccount(iban);
  return { bank, account: `${prefix}-${number}` };
}

function itemOf(payment: OutgoingPayment) {
  const { bank, account } = accountOf(payment.iban);
  return [
    account,
    digits(toMinorUnits(payment.amount), 12),
    digits(symbolOf(payment) ?? 0, 10),
    // The constant and specific symbols stay empty.
    `${bank}0000`,
    digits(0, 10),
    `AV:${bankText(payment.order?.number ?? payment.payee, 35).toUpperCase()}`,
  ].join(' ');
}

/** A Czech domestic batch. Its text is ASCII, and so also the Windows-1250 that banks expect. */
export function writeAbo({ id, payer, payments }: PaymentBatch, day: Day) {
  const date = day.slice(2).split('-').reverse().join('');
  const { bank, account } = accountOf(payer.iban);
  const name = bankText(payer.holder ?? '', 20).toUpperCase();
  const total = payments.reduce((sum, { amount }) => sum + toMinorUnits(amount), 0);
  return [
    `UHL1${date}${name.padEnd(20)}${digits(0, 10)}001999${digits(0, 12)}`,
    `1 1501 ${digits(((id - 1) % 999) + 1, 3)}000 ${bank}`,
    `2 ${account} ${digits(total, 14)} ${date}`,
    ...payments.map(itemOf),
    '3 +',
    '5 +',
    '',
  ].join('\r\n');
}
