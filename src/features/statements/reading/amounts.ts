import { expandExponent } from './exponent';
import { Unreadable } from './faults';

export type DecimalMark = ',' | '.';

const LONGEST_AMOUNT = 40;
const CURRENCY_SIGNS: Partial<Record<string, string>> = {
  KČ: 'CZK',
  KC: 'CZK',
  '€': 'EUR',
  $: 'USD',
  '£': 'GBP',
};
const CURRENCY_IN_AMOUNT = /(?<![a-z])(?:[a-z]{3}|k[čc])(?![a-z])|[€$£]/i;

const NUMBER_WITH = {
  ',': /^(?<whole>\d{1,13}|[1-9]\d{0,2}(?:[ .']\d{3}){1,3})(?:,(?<fraction>\d\d?)0*)?$/,
  '.': /^(?<whole>\d{1,13}|[1-9]\d{0,2}(?:[ ,']\d{3}){1,3})(?:\.(?<fraction>\d\d?)0*)?$/,
};

export function readCurrency(text: string) {
  const upper = text.trim().toUpperCase();
  const code = CURRENCY_SIGNS[upper] ?? upper;
  if (code && !/^[A-Z]{3}$/.test(code)) throw new Unreadable('currency', text);
  return code || undefined;
}

export const currencyInAmount = (text: string) =>
  readCurrency(CURRENCY_IN_AMOUNT.exec(text)?.[0] ?? '');

function splitSign(text: string) {
  const bare = text
    .replace(CURRENCY_IN_AMOUNT, '')
    .replace(/\s/g, ' ')
    .replace(/[−–]/, '-')
    .replaceAll('’', "'")
    .trim()
    .replace(/[,.]-$/, '');
  const negative = /^-(.*)$|^(.*)-$|^\((.*)\)$/.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare.replace(/^\+/, '');
  return { isNegative: Boolean(negative), digits: digits.trim() };
}

function readWith(mark: DecimalMark, digits: string) {
  const expanded = expandExponent(digits, 2);
  if (expanded) return Number(expanded);
  // Excel may export floating-point noise, as in 1197.9000000000001.
  const isFloat = /^\d{1,13}[.,]\d\d(?:0{5}|9{5})\d{1,12}$/.test(digits) && digits.includes(mark);
  if (isFloat) return Math.round(Number(digits.replace(',', '.')) * 100);
  const { whole, fraction = '' } = NUMBER_WITH[mark].exec(digits)?.groups ?? {};
  return whole === undefined
    ? undefined
    : Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
}

/** Detects a column's decimal mark. Undefined if its amounts are ambiguous or disagree. */
export function findDecimalMark(amounts: string[]): DecimalMark | undefined {
  const hasComma = amounts.some((text) => /,\d\d?(?!\d)/.test(text));
  const hasPoint = amounts.some((text) => /\.\d\d?(?!\d)/.test(text));
  if (hasComma === hasPoint) return undefined;
  return hasComma ? ',' : '.';
}

/** Returns minor units. The ambiguous `1.234` is accepted only if the decimal mark is known. */
export function readAmount(text: string, knownMark?: DecimalMark) {
  if (text.trim() === '') throw new Unreadable('no_amount');
  if (text.length > LONGEST_AMOUNT) throw new Unreadable('amount', text);
  const { isNegative, digits } = splitSign(text);

  const isAmbiguous = /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
  if (isAmbiguous && !knownMark) throw new Unreadable('amount_ambiguous', text);
  const amount =
    isAmbiguous && knownMark
      ? readWith(knownMark, digits)
      : (readWith(',', digits) ?? readWith('.', digits));
  if (amount === undefined) throw new Unreadable('amount', text);
  return isNegative ? negate(amount) : amount;
}

/** Avoids -0, which would be shown with a minus sign. */
export const negate = (amount: number) => 0 - amount;
