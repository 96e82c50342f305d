import type { Order } from '@/api/generated/model';
import type { Day } from '@/lib/dates';
import { groupBy } from '@/lib/objects';
import { isOpen } from '@/lib/orders';

import { differenceOf, findMisfit, looksRecorded } from './fit';
import { indexByAmount, indexBySymbol, symbolsInMessage } from './order-lookup';
import { addUp } from './parts';
import {
  type Book,
  type IgnoredReason,
  paidBy,
  referenceOf,
  type ReviewReason,
  type Row,
  takesMoneyBack,
  type Transfer,
  type Verdict,
} from './row';

const review = (reason: ReviewReason, order?: Order): Verdict => ({
  group: 'review',
  reason,
  order,
});

function whyIgnored(transfer: Transfer, { inbox }: Book): IgnoredReason | undefined {
  const { mark, minorAmount } = transfer;
  if (inbox && takesMoneyBack(transfer)) return undefined;
  if (mark) return mark;
  if (minorAmount === 0) return 'zero';
  return minorAmount < 0 ? 'outgoing' : undefined;
}

function whyClosed({ status }: Order): ReviewReason {
  if (status === 'done') return 'order_paid';
  return status === 'canceled' ? 'order_canceled' : 'order_closed';
}

/** Creates a matcher by variable symbol. Each order goes to the first transfer that fits it. */
function judgeBySymbol(transfers: Transfer[], unplaced: Transfer[], book: Book, today: Day) {
  const withSymbol = indexBySymbol(book.orders);
  const paidHere = new Set(transfers.map((transfer) => paidBy(book.imported, transfer)?.id));
  const takenHere = new Set<number>();
  // What is in the inbox may have been moved off that very order, so it is never exact.
  const isInInbox = (transfer: Transfer) => book.inbox?.has(transfer.key);
  const fresh = unplaced.filter((transfer) => transfer.day <= today && !isInInbox(transfer));
  const partsBySymbol = groupBy(fresh, ({ symbol }) => symbol);

  return (transfer: Transfer): Verdict | undefined => {
    const named = withSymbol(transfer.symbol);
    const open = named.filter(isOpen);
    const fitting = open.filter((order) => differenceOf(transfer, order) === 0);
    const order = fitting[0] ?? open[0] ?? named[0];

    if (transfer.day > today) return review('in_future', order);
    if (!order) return undefined;
    if (looksRecorded(transfer, order)) return review('looks_recorded', order);
    if (!isOpen(order))
      return review(paidHere.has(order.id) ? 'paid_twice' : whyClosed(order), order);
    if (open.length > 1 && fitting.length !== 1) return review('several_orders');
    const misfit = findMisfit(transfer, order);
    if (isInInbox(transfer)) return review(misfit ?? 'in_inbox', order);
    if (addUp(partsBySymbol.get(transfer.symbol) ?? [], order)) return { group: 'exact', order };
    if (misfit) return review(misfit, order);
    if (transfer.mayBeReversed) return review('reversed', order);
    if (takenHere.has(order.id)) return review('paid_twice', order);
    takenHere.add(order.id);
    return { group: 'exact', order };
  };
}

/** Creates a matcher for transfers with no usable symbol. Its results are only suggestions. */
function judgeByClues(orders: Order[], taken: Set<Order | undefined>) {
  const withSymbol = indexBySymbol(orders);
  const withAmountOf = indexByAmount(orders.filter((order) => isOpen(order) && !taken.has(order)));

  return (transfer: Transfer) => {
    const mentioned = symbolsInMessage(transfer).flatMap(withSymbol);
    const order = mentioned.find((one) => isOpen(one) && !taken.has(one)) ?? mentioned[0];
    if (order && taken.has(order)) return review('paid_twice', order);
    if (order) return review(isOpen(order) ? 'symbol_in_message' : whyClosed(order), order);

    const fitting = withAmountOf(transfer);
    if (fitting.length === 1) return review('amount_fits', fitting[0]);
    if (fitting.length > 1) return review('amount_fits_several');
    return review(transfer.symbol ? 'unknown_symbol' : 'no_match');
  };
}

/** Creates a function for the rows that need no matching. */
function judgeAlone(book: Book) {
  const withSymbol = indexBySymbol(book.orders);
  const seen = new Set<string>();

  return (transfer: Transfer): Verdict | undefined => {
    const reference = referenceOf(transfer);
    const reason = whyIgnored(transfer, book) ?? (seen.has(reference) ? 'repeated' : undefined);
    if (reason) return { group: 'ignored', reason };
    seen.add(reference);

    const order = takesMoneyBack(transfer) ? undefined : paidBy(book.imported, transfer);
    if (order) return { group: 'imported', order };
    if (book.inbox?.get(reference) === 'handled') return { group: 'ignored', reason: 'handled' };
    return takesMoneyBack(transfer)
      ? review('takes_back', withSymbol(transfer.symbol)[0])
      : undefined;
  };
}

/** Assigns each transfer to a group, in file order. An order is paid exactly at most once. */
export function sortMovements(transfers: Transfer[], book: Book, today: Day): Row[] {
  const settled = transfers.map(judgeAlone(book));
  const unplaced = transfers.filter((_, id) => !settled[id]);
  const bySymbol = judgeBySymbol(transfers, unplaced, book, today);
  const verdicts = transfers.map((transfer, id) => settled[id] ?? bySymbol(transfer));

  // Suggestions come second, so that none names an order that a later line pays exactly.
  const exact = verdicts.filter((verdict) => verdict?.group === 'exact');
  const byClues = judgeByClues(book.orders, new Set(exact.map((verdict) => verdict?.order)));
  return transfers.map((movement, id) => ({
    id,
    movement,
    ...(verdicts[id] ?? byClues(movement)),
  }));
}
