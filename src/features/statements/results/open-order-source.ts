import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import type { PickableSource } from '@/components/search/source';
import { formatMoney } from '@/lib/money';
import { numberOf, remainingOn, variableSymbolOf } from '@/lib/orders';
import { fold } from '@/lib/text';

import { differenceOf } from '../matching/fit';
import type { Transfer } from '../matching/row';

const MOST_HITS = 20;

export function describeOrder(order: Order) {
  const price =
    typeof order.priceWithVat === 'number'
      ? formatMoney(remainingOn(order) ?? order.priceWithVat, order)
      : t('admin.import.without_vat', { amount: formatMoney(order.priceWithoutVat, order) });
  return [price, ...new Set([order.billing?.name, order.customer?.name])]
    .filter(Boolean)
    .join(' · ');
}

/** Searches the open orders that the page already has. Those of the transfer's amount come first. */
export function openOrderSource(open: Order[], transfer: Transfer): PickableSource {
  const fits = (order: Order) => Number(differenceOf(transfer, order) === 0);
  const textOf = (order: Order) =>
    fold(
      [
        numberOf(order),
        variableSymbolOf(order),
        order.billing?.name,
        order.customer?.name,
        order.project?.name,
      ].join(' '),
    );

  return {
    find(_, search) {
      const words = fold(search).match(/\S+/g) ?? [];
      const hits = open
        .filter((order) => words.every((word) => textOf(order).includes(word)))
        .sort((a, b) => fits(b) - fits(a) || b.id - a.id)
        .slice(0, MOST_HITS);
      return Promise.resolve(
        hits.map((order) => ({
          id: order.id,
          title: numberOf(order),
          detail: describeOrder(order),
        })),
      );
    },
    nameOf: (_, id) => Promise.resolve(numberOf(open.find((order) => order.id === id) ?? { id })),
  };
}
