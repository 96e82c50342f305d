import { negate } from './amounts';
import { checkBalances } from './balances';
import { BANK_NAMES, bankOf } from './bank-names';
import { toDay } from './days';
import { checkCount, collect, joinContents, noContents, Unreadable } from './faults';
import { isInternalOrder, readAccount } from './gpc-accounts';
import { joinAccount, readBankId, readSymbol } from './identifiers';
import { markFee } from './marks';
import { joinFields } from './remittance';
import type { Balances, Contents, Entry, Source } from './statement';

interface Line {
  line: number;
  text: string;
}

const SHORTEST_MOVEMENT = 97;
const NOTE_WIDTH = 70;
const REVERSALS = ['3', '4', '5'];

export const isGpc = (start: string) => /^ *07[45]\d{16}/m.test(start);

/** Positions count from 1 and include both ends, as in the format's description. */
const cut = (text: string, from: number, to = from) => text.slice(from - 1, to).trim();

const dayAt = (text: string, from: number) =>
  /^\d{6}$/.test(cut(text, from, from + 5))
    ? toDay(cut(text, from, from + 1), cut(text, from + 2, from + 3), cut(text, from + 4, from + 5))
    : undefined;

function readBalances({ line, text }: Line): Balances | undefined {
  const [opening, closing] = [46, 61].map((from) => {
    const [, digits, sign] = /^(\d{14})([-+0]?)$/.exec(cut(text, from, from + 14)) ?? [];
    return digits === undefined ? undefined : Number(`${sign === '-' ? '-' : ''}${digits}`);
  });
  return opening === undefined || closing === undefined ? undefined : { line, opening, closing };
}

/** Some banks end the header with the start of their IBAN. */
const bankIn = (header = '') => bankOf(cut(header, 115, 122));

/** Česká spořitelna's long record adds the message and the full name. */
const isLong = (text: string) => text.startsWith('075') && text.trimEnd().length > 268;

function readMovementDay(text: string, header: string, isKb: boolean) {
  const valueDate = cut(text, 92, 97);
  // At Komerční banka, the line's last date is when the payer was debited.
  const lastDate = isKb ? undefined : dayAt(text, 123);
  const day = /^0*$/.test(valueDate) ? (lastDate ?? dayAt(header, 109)) : dayAt(text, 92);
  if (!day) throw new Unreadable('date', valueDate);
  return day;
}

/** `notes` are the records `078` and `079` below the movement. */
function readMovement(
  text: string,
  notes: string[],
  header: string,
  incomingCodes: string[],
): Omit<Entry, 'line'> {
  if (text.length < SHORTEST_MOVEMENT) throw new Unreadable('short_line');
  const [digits, code] = [cut(text, 49, 60), cut(text, 61)];
  if (!/^\d+$/.test(digits)) throw new Unreadable('amount', digits);
  if (!/^[1-5]$/.test(code)) throw new Unreadable('direction', code);

  const isKb = bankIn(header) === BANK_NAMES['0100'];
  const isInternal = isInternalOrder(text.slice(3, 19)) ?? isKb;
  const minorAmount = incomingCodes.includes(code) ? Number(digits) : negate(Number(digits));
  const name = (isLong(text) && cut(text, 369, 403)) || cut(text, 98, 117);
  const message = joinFields(isLong(text) ? [cut(text, 129, 268)] : notes, NOTE_WIDTH);
  return {
    bankId: readBankId(cut(text, 36, 48)),
    day: readMovementDay(text, header, isKb),
    minorAmount,
    symbol: readSymbol(cut(text, 62, 71)),
    account: joinAccount(readAccount(text.slice(19, 35), isInternal), cut(text, 74, 77)),
    name,
    message,
    mark: REVERSALS.includes(code) ? 'reversal' : markFee(minorAmount, `${name} ${message}`),
  };
}

function notesBelow(lines: Line[], index: number) {
  let end = index + 1;
  while (/^07[6-9]/.test(lines[end]?.text ?? '')) end++;
  return lines
    .slice(index + 1, end)
    .flatMap(({ text }) => (/^07[89]/.test(text) ? text.slice(3) : []));
}

function readSection(lines: Line[], incomingCodes: string[]) {
  const header = lines.find(({ text }) => text.startsWith('074'));
  const contents = noContents();
  for (const [index, { line, text }] of lines.entries()) {
    collect(contents, line, () => {
      if (!/^0[7-9]\d/.test(text)) throw new Unreadable('record', text);
      if (!text.startsWith('075')) return [];
      return [readMovement(text, notesBelow(lines, index), header?.text ?? '', incomingCodes)];
    });
  }
  return checkBalances(contents, header && readBalances(header));
}

/** Code 4 reverses a debit at most banks, but a credit at Česká spořitelna. The balances decide. */
function readEitherWay(lines: Line[]) {
  const hasCode = (code: string) =>
    lines.some(({ text }) => text.startsWith('075') && cut(text, 61) === code);
  const usual = readSection(lines, hasCode('3') ? ['2', '3'] : ['2', '4']);
  if (usual.imbalances.length === 0 || !hasCode('4') || hasCode('5')) return usual;
  const other = readSection(lines, ['2', '3']);
  return other.imbalances.length === 0 ? other : usual;
}

export function readGpc(file: string): Contents & Source {
  const sections: Line[][] = [[]];
  for (const [index, raw] of file.split('\n').entries()) {
    const text = raw.trimStart();
    if (text.startsWith('074')) sections.push([]);
    if (text) sections.at(-1)?.push({ line: index + 1, text });
  }
  checkCount(file.match(/^ *075/gm)?.length ?? 0);
  const lines = sections.flat().map(({ text }) => text);
  return {
    format: 'GPC',
    bank: lines.some(isLong)
      ? BANK_NAMES['0800']
      : bankIn(lines.find((text) => text.startsWith('074'))),
    ...joinContents(sections.map(readEitherWay)),
  };
}
