import type { Order } from '@/api/generated/model';
import { toMinorUnits } from '@/lib/money';
import { variableSymbolOf } from '@/lib/orders';
import { fold } from '@/lib/text';

import { withoutLeadingZeros } from '../reading/identifiers';
import { totalOf } from './fit';
import type { Transfer } from './row';

/** A shorter number in a message is more likely a day, a year or a house number. */
const NUMBER_IN_MESSAGE = /(?<!\d)0*\d{5,10}(?!\d)|(?<=\bvs\W{0,3})\d{1,4}(?!\d)/gi;

/** Banks truncate names. */
const COMPARED_LETTERS = 14;

export const symbolOf = (order: Order) => withoutLeadingZeros(variableSymbolOf(order)?.trim());

const simplifyName = (name: string) =>
  fold(name)
    .replace(/[^a-z\d]/g, '')
    .slice(0, COMPARED_LETTERS);

function indexBy(orders: Order[], keysOf: (order: Order) => (string | undefined)[]) {
  const index = new Map<string, Order[]>();
  for (const order of orders) {
    for (const key of new Set(keysOf(order))) {
      if (key && !index.get(key)?.push(order)) index.set(key, [order]);
    }
  }
  return (key: string | undefined) => index.get(key ?? '') ?? [];
}

export const indexBySymbol = (orders: Order[]) => indexBy(orders, (order) => [symbolOf(order)]);

/** In GPC, the name's field may hold the message. */
export const symbolsInMessage = ({ name, message }: Transfer) =>
  (`${name} ${message}`.match(NUMBER_IN_MESSAGE) ?? []).map(withoutLeadingZeros);

/** Looks up orders by amount. Many have the same price, so the payer's own come first. */
export function indexByAmount(orders: Order[]) {
  const find = indexBy(orders, (order) => {
    const { currencyCode, billing, customer } = order;
    const total = totalOf(order);
    if (total === undefined) return [];
    const price = `${currencyCode} ${toMinorUnits(total)}`;
    return [
      price,
      ...[billing?.name, customer?.name].map((name) => name && `${price} ${simplifyName(name)}`),
    ];
  });

  return ({ currency, minorAmount, name, message }: Transfer) => {
    const price = `${currency} ${minorAmount}`;
    const all = find(price);
    // Some banks give the payer only in the message.
    const payer = all.length > 1 && simplifyName(name || message);
    const own = payer ? find(`${price} ${payer}`) : [];
    return own.length > 0 ? own : all;
  };
}
