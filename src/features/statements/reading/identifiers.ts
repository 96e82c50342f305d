import { expandExponent, hasExponent } from './exponent';
import { Unreadable } from './faults';

/** An all-zero identifier counts as missing. */
export const withoutLeadingZeros = (text: string | undefined) =>
  text?.replace(/^0+/, '') || undefined;

/** Strips spreadsheet formatting from a numeric identifier: `="007"`, `'007`, `7.0`, `7 000`. */
export function asIdentifier(text: string) {
  const bare = text.replace(/^="(.*)"$/, '$1').replace(/^'(.*?)'?$/, '$1');
  if (/^\d{1,3}([\s,.]\d{3})+$/.test(bare)) return bare.replace(/\D/g, '');
  return expandExponent(bare, 0) ?? bare.replace(/^(\d+)[.,]00?$/, '$1');
}

/** What spreadsheets and exports write where there is no value. */
const isPlaceholder = (text: string) =>
  /^(-+|–|#?n\/a|null|none|nan|notprovided|nonref)$/i.test(text);

export function readSymbol(text: string) {
  if (isPlaceholder(text)) return undefined;
  const symbol = withoutLeadingZeros(asIdentifier(text).replace(/\s/g, ''));
  if (symbol && !/^\d{1,10}$/.test(symbol)) throw new Unreadable('symbol', text);
  return symbol;
}

/** An id that Excel has rounded, such as `2,68712E+10`, is no longer unique. */
export const isRounded = (text: string) => hasExponent(asIdentifier(text));

export function readBankId(text: string) {
  if (isPlaceholder(text) || isRounded(text)) return undefined;
  return withoutLeadingZeros(asIdentifier(text));
}

export function joinAccount(account: string, bankCode: string) {
  const number = asIdentifier(account);
  const code = withoutLeadingZeros(asIdentifier(bankCode))?.padStart(4, '0');
  return number && code && !number.includes('/') ? `${number}/${code}` : number;
}
