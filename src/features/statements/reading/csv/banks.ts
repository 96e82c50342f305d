import { BANK_NAMES } from '../bank-names';
import type { Role } from './roles';

/** Columns are named by their ids: lower case, without accents or punctuation. */
export interface Bank {
  name: string;
  /** Sets of columns. Any complete set identifies the bank. */
  knownBy: string[];
  /** Only the columns that the common names miss or mistake. Commas separate alternatives. */
  columns?: Partial<Record<Role, string>>;
  /** The separator of the bank's day-first dates, where it is not a full stop. */
  dayFirstWith?: '/' | '-';
  /** The day of a movement that has no booking day yet. */
  started?: string;
  /** Free text that may be the variable symbol. */
  reference?: string;
  /** The other side's name, when money goes out. */
  payee?: string;
  /** Finds the name inside its column's text. */
  nameIn?: RegExp;
  /** Only the `type` column gives the direction. */
  isUnsigned?: boolean;
}

const REVOLUT_NAME =
  /^(?:(?:money added|payment|transfer) from|platba od|převod od uživatele|from|to) (.+)/i;

export const BANKS: Bank[] = [
  {
    name: BANK_NAMES['2010'],
    knownBy: ['id pohybu, objem', 'id operace, objem', 'objem, protiucet, kod banky'],
  },
  {
    name: BANK_NAMES['0300'],
    knownBy: ['datum zauctovani, oznaceni operace'],
    columns: { type: 'oznaceni operace' },
  },
  {
    name: BANK_NAMES['0800'],
    knownBy: ['bankovni kod protiuctu', 'cislo uctu vlastnika', 'booking date, partner name'],
  },
  {
    name: BANK_NAMES['0600'],
    knownBy: ['splatnost, odeslano'],
    columns: {
      day: 'odeslano',
      bankId: 'bankovni reference',
      name: 'nazev uctu prijemce, nazev protiuctu, nazev uctu',
      bankCode: 'banka protiuctu',
    },
    started: 'splatnost',
  },
  {
    name: BANK_NAMES['6210'],
    knownBy: ['datum uskutecneni transakce, datum zauctovani transakce'],
    columns: {
      day: 'datum zauctovani transakce',
      name: 'platce prijemce',
      account: 'cislo uctu platce prijemce',
      type: 'popis transakce',
    },
    dayFirstWith: '-',
    started: 'datum uskutecneni transakce',
  },
  {
    name: BANK_NAMES['3030'],
    knownBy: ['datum provedeni, smer uhrady, castka v mene uctu'],
    columns: { bankId: 'referencni cislo', account: 'cislo uctu protistrany' },
    dayFirstWith: '/',
    started: 'datum provedeni',
  },
  {
    name: BANK_NAMES['1100'],
    knownBy: ['datum spracovania, suma, typ'],
    columns: {
      day: 'datum zuctovania, datum spracovania',
      account: 'iban',
      bankCode: '',
      message: 'informacia pre prijemcu',
    },
    started: 'datum spracovania',
    isUnsigned: true,
  },
  {
    name: 'Revolut Business',
    knownBy: ['date started utc, date completed utc', 'date started, date completed'],
    columns: {
      day: 'date completed utc, date completed',
      currency: 'payment currency',
      // `Payer` and `Account` are the account holder's own.
      name: 'description',
      account: 'beneficiary iban',
      message: 'reference',
    },
    started: 'date started utc, date started',
    reference: 'reference',
    nameIn: REVOLUT_NAME,
  },
  {
    name: 'Revolut',
    knownBy: ['started date, completed date', 'datum zahajeni, datum dokonceni'],
    columns: {
      day: 'completed date, datum dokonceni',
      name: 'description, popis',
      message: 'reference',
    },
    started: 'started date, datum zahajeni',
    reference: 'reference',
    nameIn: REVOLUT_NAME,
  },
  {
    name: 'Wise',
    knownBy: ['payment reference, running balance'],
    columns: {
      bankId: 'transfer wise id, transferwise id, wise id, id',
      message: 'payment reference',
    },
    dayFirstWith: '-',
    reference: 'payment reference',
    payee: 'payee name',
  },
  {
    name: 'Wise',
    knownBy: ['finished on, target amount after fees'],
    columns: {
      day: 'finished on',
      amount: 'target amount after fees',
      currency: 'target currency',
      name: 'source name',
    },
    started: 'created on',
    reference: 'reference',
    payee: 'target name',
    isUnsigned: true,
  },
];
