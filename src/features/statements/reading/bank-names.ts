import { isKeyOf } from '@/lib/objects';

/** By Czech or Slovak bank code. */
export const BANK_NAMES = {
  '0100': 'Komerční banka',
  '0200': 'VÚB',
  '0300': 'ČSOB',
  '0600': 'Moneta',
  '0800': 'Česká spořitelna',
  '0900': 'Slovenská sporiteľňa',
  '1100': 'Tatra banka',
  '2010': 'Fio banka',
  '2700': 'UniCredit Bank',
  '3030': 'Air Bank',
  '5500': 'Raiffeisenbank',
  '6210': 'mBank',
  '7500': 'ČSOB',
};

/** The bank of an IBAN, or of an account written as `0800/123456789`. */
export function bankOf(account: string) {
  const code = /(?<=(?:CZ|SK)\d\d)\d{4}|^\d{4}(?=\/)/.exec(account)?.[0];
  return isKeyOf(BANK_NAMES, code) ? BANK_NAMES[code] : undefined;
}
