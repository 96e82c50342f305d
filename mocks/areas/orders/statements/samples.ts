import type { Order } from '@/api/generated/model';
import type { Day } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';
import { isOpen, variableSymbolOf } from '@/lib/orders';

import { owedOn } from '../balance';
import { writeCamt } from './camt';
import { writeCsv } from './csv';
import { writeGpc } from './gpc';
import type { Transfer } from './transfer';

const MOST_EXACT = 40;
const FIRST_ID = 26_000_000_000;

export const SAMPLE_FILES = {
  'statement.gpc': {
    label: 'GPC (ABO)',
    type: 'text/plain; charset=windows-1250',
    write: writeGpc,
  },
  'statement.csv': { label: 'CSV', type: 'text/csv; charset=utf-8', write: writeCsv },
  'statement.xml': { label: 'CAMT.053', type: 'application/xml', write: writeCamt },
};

/** The transfer that pays an order exactly. */
export const transferFor = (order: Order, day: Day): Transfer => ({
  id: String(FIRST_ID + order.id * 10),
  day,
  minorAmount: toMinorUnits(owedOn(order)),
  symbol: variableSymbolOf(order),
  name: order.billing?.name ?? '',
  message: '',
});

/** Typical payment mistakes. Each is applied to a different order. */
const MISTAKES: ((exact: Transfer, order: Order) => Partial<Transfer>)[] = [
  (_, order) => ({ minorAmount: toMinorUnits(order.priceWithoutVat) }),
  ({ minorAmount }) => ({ minorAmount: minorAmount + 10_000 }),
  ({ symbol = '' }) => ({ symbol: undefined, message: `Platba ${symbol}` }),
  () => ({ symbol: undefined }),
];

/** One day's transactions on the CZK account. An order's transfer has the same id in every sample. */
export function sampleTransfers(orders: readonly Order[], day: Day): Transfer[] {
  const open = orders.filter(isOpen).reverse();
  const inCrowns = open.filter(({ currencyCode }) => currencyCode === 'CZK');
  const exact = inCrowns.slice(MISTAKES.length, MISTAKES.length + MOST_EXACT);

  function vary(
    order: Order | undefined,
    serial: number,
    change: (typeof MISTAKES)[number] = () => ({}),
  ) {
    if (!order) return [];
    const transfer = transferFor(order, day);
    return { ...transfer, id: String(Number(transfer.id) + serial), ...change(transfer, order) };
  }
  const inEuros = open.find(({ currencyCode }) => currencyCode === 'EUR');
  const canceled = orders.findLast(
    ({ status, currencyCode }) => status === 'canceled' && currencyCode === 'CZK',
  );
  const exceptions = [
    ...MISTAKES.map((mistake, index) => vary(inCrowns[index], index + 1, mistake)),
    vary(inEuros, 5, ({ minorAmount }) => ({ minorAmount: minorAmount * 25 })),
    vary(canceled, 6),
    vary(exact[0], 7),
  ];

  const idOfDay = (serial: number) => `${day.replaceAll('-', '')}00${serial}`;
  return [
    ...exact.map((order) => transferFor(order, day)),
    ...exceptions.flat(),
    { id: idOfDay(1), day, minorAmount: -1_850_000, name: 'Kanceláře Vltava', message: 'Nájem' },
    { id: idOfDay(2), day, minorAmount: -14_900, name: '', message: 'Poplatek za účet' },
    {
      id: idOfDay(3),
      day,
      minorAmount: 240_000,
      name: '',
      message: 'Vrácená platba',
      isReversal: true,
    },
  ];
}
