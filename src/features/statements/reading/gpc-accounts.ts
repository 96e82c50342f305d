import { withoutLeadingZeros } from './identifiers';

/** The digit of the account, from 1, that each position holds in the banks' internal order. */
const INTERNAL_ORDER = [16, 14, 15, 12, 7, 8, 9, 10, 11, 13, 1, 2, 3, 4, 5, 6];
const PREFIX_DIGITS = 6;

const unscramble = (digits: string) =>
  INTERNAL_ORDER.map((_, index) => digits[INTERNAL_ORDER.indexOf(index + 1)]).join('');

const split = (digits: string) => [digits.slice(0, PREFIX_DIGITS), digits.slice(PREFIX_DIGITS)];

/** The prefix and the number each have a modulo 11 check, weighted by powers of two. */
const isValid = (digits: string) =>
  split(digits).every(
    (part) => Array.from(part, Number).reduce((sum, digit) => sum * 2 + digit, 0) % 11 === 0,
  );

/** Tells by the check digits of the statement's own account. Undefined if both orders pass, or neither. */
export function isInternalOrder(digits: string) {
  const isInternal = isValid(unscramble(digits));
  return isInternal === isValid(digits) ? undefined : isInternal;
}

export const readAccount = (digits: string, isInternal: boolean) =>
  split(isInternal ? unscramble(digits) : digits)
    .flatMap((part) => withoutLeadingZeros(part.trim()) ?? [])
    .join('-');
