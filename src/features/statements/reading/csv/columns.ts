import { fold } from '@/lib/text';

import { type Bank, BANKS } from './banks';
import { type Mapping, type Role, ROLES } from './roles';

/** The headers that banks use, the most specific first. */
const NAMES: Record<Role, string> = {
  day: 'datum zauctovani, booking date, posting date, datum, date, datum provedeni, datum transakce, datum pohybu, datum platby, transaction date, payment date, datum splatnosti, value date, valuta',
  amount:
    'objem, castka, amount, zauctovana castka, castka v mene uctu, castka transakce, volume, transaction amount, prijem, prijmy, kredit, credit, credit amount, paid in, money in, suma',
  debit: 'vydaj, vydaje, debet, debit, debit amount, paid out, money out',
  symbol: 'vs, variabilni symbol, variabilny symbol, var symbol, variable symbol, v symbol',
  currency: 'mena, mena uctu, currency, account currency, ccy',
  bankId:
    'id pohybu, id operace, id transakce, identifikace transakce, transaction id, id of transaction, movement id, bank reference, id',
  name: 'nazev protiuctu, nazev uctu protiuctu, nazev protistrany, jmeno protistrany, nazov protiuctu, protistrana, partner name, platce, counterparty name, counter account name, counterparty, payer, payer name, sender, name',
  account:
    'protiucet, cislo protiuctu, cislo uctu protiuctu, partner account number, protiucet a kod banky, ucet protistrany, counter account, counterparty account, corresponding account, account',
  bankCode: 'kod banky, kod banky protiuctu, bankovni kod protiuctu, bank code',
  message:
    'zprava pro prijemce, sprava pre prijemcu, zprava, message for recipient, message for beneficiary, message, poznamka, note, popis, description, reference',
  type: 'smer, smer uhrady, direction, credit debit, debit credit, typ, typ transakce, typ pohybu, typ operace, type, transaction type',
  status: 'state, status, stav, stav transakce, stav platby, transaction status, zauctovano',
};

const OF_NO_USE =
  'ks, ss, konstantni symbol, specificky symbol, constant symbol, specific symbol, nazev banky, bank name, zustatek, balance, komentar, comment, provedl, bic, id pokynu, upresneni, uzivatelska identifikace, cislo uctu';

const KNOWN = new Set([...Object.values(NAMES), OF_NO_USE].flatMap((names) => names.split(', ')));
const CURRENCY_SUFFIX = / (?:v |in )?(czk|kc|eur|usd|gbp)$/;

const simplify = (header: string) =>
  fold(header.slice(0, 200).replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

/** Column ids that do not depend on letter case or column order. Duplicate names are numbered. */
export function identifyColumns(headers: string[]) {
  const seen = new Map<string, number>();
  return headers.map(simplify).map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return name && count === 1 ? name : `${name}#${count}`;
  });
}

export const signatureOf = (ids: string[]) =>
  ids
    .filter((id) => !id.startsWith('#'))
    .sort()
    .join('|');

/** The currency in a name such as "Částka (CZK)". */
export const currencyInName = (id = '') => CURRENCY_SUFFIX.exec(id)?.[1] ?? '';

const nameOf = (id: string) => id.replace(/#\d+$/, '').replace(CURRENCY_SUFFIX, '');

/** The columns with the first of these names that the table has. */
function findColumns(ids: string[], names: string) {
  const own = ids.map(nameOf);
  const name = names.split(', ').find((known) => known && own.includes(known));
  return ids.filter((_, index) => own[index] === name);
}

export const findColumn = (ids: string[], names = '') => findColumns(ids, names)[0];

export const findBank = (ids: string[]) =>
  BANKS.find(({ knownBy }) =>
    knownBy.some((set) => set.split(', ').every((id) => ids.includes(id))),
  );

/** A role with two matching columns stays unmapped, unless it is only descriptive. */
export function guessMapping(ids: string[]) {
  const mapping: Mapping = {};
  const bank = findBank(ids);
  for (const role of ROLES) {
    const [first, ...others] = findColumns(ids, bank?.columns?.[role] ?? NAMES[role]);
    const isDecisive = ['day', 'amount', 'symbol'].includes(role);
    if (first && !(isDecisive && others.length > 0)) mapping[role] = first;
  }
  return mapping;
}

export const countKnown = (ids: string[]) => ids.filter((id) => KNOWN.has(nameOf(id))).length;

/** If no symbol column was found, an unknown or duplicate column may be it, so ask staff. */
export function isSure(mapping: Mapping, ids: string[], bank: Bank | undefined) {
  const mayBeSymbol = (id: string) =>
    !id.startsWith('#') &&
    (NAMES.symbol.split(', ').includes(nameOf(id)) ||
      (!KNOWN.has(nameOf(id)) && (!bank || /\b(vs|var)/.test(id))));
  return Boolean(mapping.day && mapping.amount && (mapping.symbol ?? !ids.some(mayBeSymbol)));
}
