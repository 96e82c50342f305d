import { negate, readAmount, readCurrency } from './amounts';
import { checkBalances } from './balances';
import { bankOf } from './bank-names';
import { readParty, readRemittance } from './camt-details';
import { readDay } from './days';
import { checkCount, collect, ifReadable, joinContents, noContents, Unreadable } from './faults';
import { readBankId } from './identifiers';
import { markFee } from './marks';
import type { Contents, Entry, Source } from './statement';
import { elementsAt, lineCounter, parseXml, textAt, textsAt } from './xml';

/** The three messages differ only in the element that holds the entries. */
const KINDS = [
  { format: 'CAMT.052', element: 'Rpt' },
  { format: 'CAMT.053', element: 'Stmt' },
  { format: 'CAMT.054', element: 'Ntfctn' },
] as const;

const DAYS = ['BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm'];
const BATCH_AMOUNTS = [
  'Amt',
  'AmtDtls/TxAmt/Amt',
  'AmtDtls/CntrValAmt/Amt',
  'AmtDtls/InstdAmt/Amt',
];

/** The single-byte encoding that an XML declaration names. */
export const declaredEncoding = (start: string) =>
  /^\s*<\?xml[^>]*encoding=["'](iso-8859-(?:[1-9]|15)|windows-125[0-8])["']/i.exec(start)?.[1];

const currencyOf = (node: unknown) => textAt(node, 'Amt/@_Ccy');

function readSigned(node: unknown, amount = textAt(node, 'Amt')) {
  const direction = textAt(node, 'CdtDbtInd');
  if (direction !== 'CRDT' && direction !== 'DBIT') throw new Unreadable('direction', direction);
  const minorAmount = readAmount(amount, '.');
  if (minorAmount < 0) throw new Unreadable('amount', amount);
  return direction === 'CRDT' ? minorAmount : negate(minorAmount);
}

/** One pair for each currency. A report during the day closes with an interim balance. */
function readBalances(statement: unknown, line: number) {
  const all = elementsAt(statement, 'Bal');
  return Array.from(new Set(all.map(currencyOf)), (currency) => {
    const withCode = (...codes: string[]) =>
      all.filter(
        (one) =>
          currencyOf(one) === currency && codes.includes(textAt(one, 'Tp/CdOrPrtry/Cd', 'Tp/Cd')),
      );
    return ifReadable(() => ({
      line,
      currency: readCurrency(currency),
      opening: readSigned(withCode('OPBD', 'PRCD')[0]),
      closing: readSigned(withCode('CLBD')[0] ?? withCode('ITBD').at(-1)),
    }));
  });
}

const isPending = (entry: unknown) => !['', 'BOOK'].includes(textAt(entry, 'Sts', 'Sts/*'));

function markOf(
  entry: unknown,
  details: unknown,
  minorAmount: number,
  message: string,
): Entry['mark'] {
  if (isPending(entry)) return 'pending';
  const isReturn = elementsAt(details, 'RtrInf').some(Boolean);
  if (isReturn || /^(true|1)$/i.test(textAt(entry, 'RvslInd'))) return 'reversal';
  const kinds = textsAt(entry, 'BkTxCd/Domn/Fmly/SubFmlyCd', 'AddtlNtryInf');
  return markFee(minorAmount, [...kinds, message].join(' '));
}

function readId(entry: unknown, details: unknown, position?: number) {
  const [entryId, ownId, entryNumber] = [
    textAt(entry, 'AcctSvcrRef'),
    textAt(details, 'Refs/AcctSvcrRef'),
    textAt(entry, 'NtryRef'),
  ].map(readBankId);
  // Some banks put a running number or an account in `NtryRef`.
  if (!entryId && !ownId) return { bankId: entryNumber, isIdWeak: true };
  if (!position) return { bankId: entryId ?? ownId };
  return { bankId: entryId && (ownId ?? entryId) === entryId ? `${entryId}/${position}` : ownId };
}

/** A transfer may also state what the payer sent in another currency. */
function readPartAmount(entry: unknown, details: unknown) {
  const path = BATCH_AMOUNTS.find(
    (one) =>
      textAt(details, one) && ['', currencyOf(entry)].includes(textAt(details, `${one}/@_Ccy`)),
  );
  if (!path) throw new Unreadable('batch');
  return readSigned(textAt(details, 'CdtDbtInd') ? details : entry, textAt(details, path));
}

/** An entry may be a batch of several transfers. Each becomes a movement. */
function readEntry(entry: unknown, created: string) {
  const total = readSigned(entry);
  // The first version has no `NtryDtls`.
  const transfers = [...elementsAt(entry, 'NtryDtls/TxDtls'), ...elementsAt(entry, 'TxDtls')];
  const isBatch = transfers.length > 1;
  const day = readDay(textAt(entry, ...DAYS) || (isPending(entry) ? created : ''));

  const parts = (isBatch ? transfers : [transfers[0]]).map((details, index) => {
    const minorAmount = isBatch ? readPartAmount(entry, details) : total;
    const remittance = readRemittance(details, textAt(entry, 'AddtlNtryInf'), isBatch);
    return {
      ...readId(entry, details, isBatch ? index + 1 : undefined),
      day,
      minorAmount,
      currency: readCurrency(currencyOf(entry)),
      ...readParty(details, minorAmount < 0 ? 'Cdtr' : 'Dbtr'),
      ...remittance,
      mark: markOf(entry, details, minorAmount, remittance.message),
    };
  });
  if (parts.reduce((sum, part) => sum + part.minorAmount, 0) !== total)
    throw new Unreadable('batch');
  return parts;
}

export function readCamt(text: string): Contents & Source {
  checkCount(text.match(/<(\w+:)?Ntry[\s>]/g)?.length ?? 0);
  const xml = parseXml(text);
  // The document may be inside an envelope.
  const messages = [...elementsAt(xml, 'Document/*'), ...elementsAt(xml, '*/Document/*')];
  const statementsIn = (element: string) => messages.flatMap((one) => elementsAt(one, element));
  const [kind, other] = KINDS.filter(({ element }) => statementsIn(element).length > 0);
  if (!kind || other) throw new Unreadable('not_camt');

  const lineOf = lineCounter(text);
  const created = textAt(messages[0], 'GrpHdr/CreDtTm');
  const statements = statementsIn(kind.element);
  const read = statements.map((statement) => {
    const balances = readBalances(statement, lineOf(statement));
    const contents = noContents();
    for (const entry of elementsAt(statement, 'Ntry'))
      collect(contents, lineOf(entry), () => readEntry(entry, created));
    return checkBalances(contents, ...balances);
  });
  const bank = bankOf(textAt(statements[0], 'Acct/Id/IBAN'));
  return { format: kind.format, bank, ...joinContents(read) };
}
