import { t } from 'i18next';

import { Refused } from '@/lib/failure';

/** Both formats take these characters. Accents are dropped, and anything else becomes a space. */
export const bankText = (text: string, longest: number) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d/?:().,'+-]+/gi, ' ')
    .trim()
    .slice(0, longest)
    .trimEnd();

export const symbolOf = ({ variableSymbol = '' }: { variableSymbol?: string }) =>
  /^\d{1,10}$/.test(variableSymbol) ? variableSymbol : undefined;

export function refuseAccount(iban = ''): never {
  throw new Refused(t('admin.outgoing.unfit_account', { iban }));
}
