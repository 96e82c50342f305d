import type { Order } from '@/api/generated/model';

import type { Movement } from '../reading/statement';

export type ReviewReason =
  | 'amount_fits'
  | 'amount_fits_several'
  | 'before_order'
  | 'in_future'
  | 'in_inbox'
  | 'looks_recorded'
  | 'no_match'
  | 'no_payment'
  | 'no_total'
  | 'order_canceled'
  | 'order_closed'
  | 'order_paid'
  | 'other_currency'
  | 'paid_twice'
  | 'project_archived'
  | 'project_deleted'
  | 'reversed'
  | 'takes_back'
  | 'several_orders'
  | 'symbol_in_message'
  | 'too_little'
  | 'too_much'
  | 'unknown_symbol'
  | 'vat_missing';

export type IgnoredReason =
  'fee' | 'handled' | 'outgoing' | 'pending' | 'repeated' | 'reversal' | 'skipped' | 'zero';

/** A movement whose currency is known, from its file or from the user. */
export type Transfer = Movement & { currency: string };

export type Verdict =
  | { group: 'exact' | 'imported'; order: Order; reason?: undefined }
  | { group: 'review'; order?: Order; reason: ReviewReason }
  | { group: 'ignored'; order?: undefined; reason: IgnoredReason };

/** `id` is the movement's position in its file. */
export type Row = Verdict & { id: number; movement: Transfer };

/** The orders that a statement is matched against. */
export interface Book {
  orders: Order[];
  /** The order that each movement has paid, by the movement's key. */
  imported: Map<string, Order>;
  /** The transfers of the server's inbox, by reference. One is open until someone deals with it. */
  inbox?: Map<string, 'open' | 'handled'>;
}

export const paidBy = (imported: Book['imported'], { key, contentKey }: Movement) =>
  imported.get(key) ?? imported.get(contentKey);

export const isIncoming = ({ minorAmount, mark }: Movement) => minorAmount > 0 && !mark;

/** The bank has taken an incoming transfer back. */
export const takesMoneyBack = ({ minorAmount, mark }: Movement) =>
  minorAmount < 0 && mark === 'reversal';

/** A reversal may have the bank id of the transfer that it reverses. */
export const referenceOf = (movement: Movement) =>
  takesMoneyBack(movement) ? `R/${movement.key.slice(-98)}` : movement.key;
