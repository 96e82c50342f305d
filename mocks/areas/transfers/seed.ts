import type { Collections, Records } from '../../engine/records';
import { addDays } from '../projects/grants';

type Sample = Partial<Records['transfers']> & { amount: number };

const SAMPLES: Sample[] = [
  {
    amount: 2500,
    payerName: 'Okresní správa silnic',
    message: 'Vratka přeplatku nájmu',
    state: 'set-aside',
    note: 'Není to platba od zákazníka. Zaúčtuje ji účetní.',
  },
  { amount: 1197.9, payerName: 'Květinářství U Lípy s.r.o.', state: 'returned', returned: 1197.9 },
  { amount: 4356, payerName: 'Stavebniny Horák a.s.', message: 'Validace adres, dva weby' },
  { amount: 592.9, payerName: 'Petra Malá', variableSymbol: '1234' },
  {
    amount: 49,
    currencyCode: 'EUR',
    payerName: 'Kníhkupectvo Sova s.r.o.',
    payerAccount: 'SK3112000000198742637541',
  },
];

const REVERSED: Sample[] = [
  { amount: 1800, payerName: 'Tiskárna Hrubý s.r.o.', state: 'reversed' },
  { amount: -1800, payerName: 'Tiskárna Hrubý s.r.o.', state: 'reversed' },
];

/** What the seed of orders puts on the payment that came from the inbox. */
export const MATCHED_TRANSFER = {
  transferId: SAMPLES.length + REVERSED.length + 1,
  bankReference: '25100000099',
};

const matchedTo = (orders: Collections['orders']) =>
  orders.flatMap(({ id: orderId, billing, payments = [] }) =>
    payments
      .filter(({ transferId }) => transferId)
      .map(({ hash, amount = 0, paidAt, confirmedBy }): Sample => ({
        amount,
        state: 'matched',
        bankReference: MATCHED_TRANSFER.bankReference,
        bookedAt: paidAt ?? '',
        payerName: billing?.name,
        decidedBy: confirmedBy,
        shares: [{ orderId, hash, amount }],
      })),
  );

export const seedTransfers = (orders: Collections['orders'], now: Date) =>
  [...SAMPLES, ...REVERSED, ...matchedTo(orders)].map((sample, index): Records['transfers'] => ({
    id: index + 1,
    state: 'waiting',
    bankReference: String(25_100_000_000 + index),
    bookedAt: addDays(now.toISOString(), 2 * (index - SAMPLES.length - REVERSED.length)),
    currencyCode: 'CZK',
    payerAccount: '1000000005/0100',
    shares: [],
    ...sample,
  }));
