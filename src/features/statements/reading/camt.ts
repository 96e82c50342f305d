import { negate, readAmount, readCurrency } from './amounts';
import { findImbalances } from './balances';
import { readDay } from './days';
import { checkCount, collect, ifReadable, joinContents, noContents, Unreadable } from './faults';
import { readBankId, withoutLeadingZeros } from './identifiers';
import { markFee } from './marks';
import type { Balances, Contents, Entry } from './statement';
import { elementsAt, lineCounter, parseXml, textAt, textsAt } from './xml';

const LABELLED_SYMBOL = /(?:\/VS[/:]?|\bVS[/:]|^VS)\s?0*(\d{1,10})(?!\d)/gi;

function readSigned(node: unknown, amount = textAt(node, 'Amt')) {
  const direction = textAt(node, 'CdtDbtInd');
  if (direction !== 'CRDT' && direction !== 'DBIT') throw new Unreadable('direction', direction);
  const minorAmount = readAmount(amount, '.');
  if (minorAmount < 0) throw new Unreadable('amount', amount);
  return direction === 'CRDT' ? minorAmount : negate(minorAmount);
}

function readBalances(statement: unknown, line: number): Balances | undefined {
  const balanceOf = (...codes: string[]) =>
    elementsAt(statement, 'Bal').find((balance) =>
      codes.includes(textAt(balance, 'Tp/CdOrPrtry/Cd')),
    );
  const [opening, closing] = [balanceOf('OPBD', 'PRCD'), balanceOf('CLBD')];
  if (textAt(opening, 'Amt/@_Ccy') !== textAt(closing, 'Amt/@_Ccy')) return undefined;
  return ifReadable(() => ({ line, opening: readSigned(opening), closing: readSigned(closing) }));
}

/** Conflicting symbols are left in the message, for staff to choose from. */
function readRemittance(details: unknown) {
  const notes = textsAt(details, 'RmtInf/Ustrd', 'RmtInf/Strd/AddtlRmtInf');
  const references = textsAt(details, 'RmtInf/Strd/CdtrRefInf/Ref');
  const labelled = [...textsAt(details, 'Refs/EndToEndId'), ...references, ...notes].flatMap(
    (text) => Array.from(text.matchAll(LABELLED_SYMBOL), ([, symbol]) => symbol),
  );
  const bare = references.filter((reference) => /^0*\d{1,10}$/.test(reference));
  const symbols = [...new Set([...labelled, ...bare].map(withoutLeadingZeros).filter(Boolean))];
  return symbols.length > 1
    ? { message: [...notes, ...symbols].join(' ') }
    : { symbol: symbols[0], message: notes.join(' ') };
}

function markOf(entry: unknown, minorAmount: number, message: string): Entry['mark'] {
  if (['PDNG', 'INFO', 'FUTR'].includes(textAt(entry, 'Sts', 'Sts/Cd'))) return 'pending';
  if (/^(true|1)$/i.test(textAt(entry, 'RvslInd'))) return 'reversal';
  const kinds = textsAt(entry, 'BkTxCd/Domn/Fmly/SubFmlyCd', 'AddtlNtryInf');
  return markFee(minorAmount, [...kinds, message].join(' '));
}

function readTransfer(entry: unknown, details: unknown, minorAmount: number, bankId?: string) {
  const party = minorAmount < 0 ? 'RltdPties/Cdtr' : 'RltdPties/Dbtr';
  const remittance = readRemittance(details);
  return {
    bankId,
    day: readDay(textAt(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm')),
    minorAmount,
    currency: readCurrency(textAt(entry, 'Amt/@_Ccy')),
    account: textAt(details, `${party}Acct/Id/IBAN`, `${party}Acct/Id/Othr/Id`),
    name: textAt(details, `${party}/Nm`, `${party}/Pty/Nm`),
    symbol: remittance.symbol,
    message: remittance.message || textAt(entry, 'AddtlNtryInf'),
    mark: markOf(entry, minorAmount, remittance.message),
  };
}

/** An entry may be a batch of several transfers. Each becomes a movement. */
function readEntry(entry: unknown) {
  const total = readSigned(entry);
  const transfers = elementsAt(entry, 'NtryDtls/TxDtls');
  const entryId = readBankId(textAt(entry, 'AcctSvcrRef'));
  const idOf = (details: unknown) => readBankId(textAt(details, 'Refs/AcctSvcrRef'));
  if (transfers.length < 2)
    return [readTransfer(entry, transfers[0], total, entryId ?? idOf(transfers[0]))];

  const parts = transfers.map((details, index) => {
    const amount = textAt(details, 'Amt', 'AmtDtls/TxAmt/Amt');
    if (!amount) throw new Unreadable('batch');
    const minorAmount = readSigned(textAt(details, 'CdtDbtInd') ? details : entry, amount);
    const ownId = idOf(details) === entryId ? undefined : idOf(details);
    return readTransfer(
      entry,
      details,
      minorAmount,
      ownId ?? (entryId && `${entryId}/${index + 1}`),
    );
  });
  if (parts.reduce((sum, part) => sum + part.minorAmount, 0) !== total)
    throw new Unreadable('batch');
  return parts;
}

export function readCamt(text: string): Contents {
  checkCount(text.match(/<(\w+:)?Ntry[\s>]/g)?.length ?? 0);
  const statements = elementsAt(parseXml(text), 'Document/BkToCstmrStmt/Stmt');
  if (statements.length === 0) throw new Unreadable('not_camt');

  const lineOf = lineCounter(text);
  return joinContents(
    statements.map((statement) => {
      const balances = readBalances(statement, lineOf(statement));
      const contents = noContents();
      for (const entry of elementsAt(statement, 'Ntry'))
        collect(contents, lineOf(entry), () => readEntry(entry));
      return { ...contents, imbalances: findImbalances(balances, contents.entries) };
    }),
  );
}
