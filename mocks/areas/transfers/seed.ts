import type { Records } from '../../engine/records';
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

export const seedTransfers = (now: Date) =>
  SAMPLES.map((sample, index): Records['transfers'] => ({
    id: index + 1,
    state: 'waiting',
    bankReference: String(25_100_000_000 + index),
    bookedAt: addDays(now.toISOString(), 3 * (index - SAMPLES.length)),
    currencyCode: 'CZK',
    payerAccount: '1000000005/0100',
    shares: [],
    ...sample,
  }));
