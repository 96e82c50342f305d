import { fold } from '@/lib/text';

import { type DecimalMark, negate, readAmount } from '../amounts';
import { Unreadable } from '../faults';

/** Some banks leave amounts unsigned, and give the direction in words. */
const OUTGOING = /^(odchozi|outgoing|vydaj)|^(debit|debet|dbit|dr?|out)$/;
const INCOMING = /^(kredit|credit|in|neutral)$/;
const NOT_BOOKED =
  /^(pending|processing|declined|failed|revert|refunded|cancel|reject|cek|cak|blok|zamit|zrus|vracen|storn|ne|no\b|false)/;
const BOOKED =
  /^(complete|book|posted|settled|cleared|executed|processed|done|ok|yes|true|ano|za?uctov|proveden|z?realiz|[sz]pracov|dokoncen|$)|\d/;

export function readSides(credit: string, debit: string, mark: DecimalMark | undefined) {
  if (!debit) return readAmount(credit, mark);
  const incoming = credit ? readAmount(credit, mark) : 0;
  const outgoing = Math.abs(readAmount(debit, mark));
  if (incoming && outgoing) throw new Unreadable('both_sides');
  return incoming - outgoing;
}

export function direct(amount: number, type: string, isUnsigned = false) {
  if (OUTGOING.test(fold(type))) return negate(Math.abs(amount));
  if (isUnsigned && !INCOMING.test(fold(type))) throw new Unreadable('direction', type);
  return amount;
}

export function isBooked(status: string) {
  if (NOT_BOOKED.test(fold(status))) return false;
  if (!BOOKED.test(fold(status))) throw new Unreadable('status', status);
  return true;
}

/** A description that does not fit the pattern may still name a payer, but not a payee. */
export const readName = (text: string, isOutgoing: boolean, pattern?: RegExp) =>
  pattern ? (pattern.exec(text)?.[1] ?? (isOutgoing ? '' : text)) : text;
