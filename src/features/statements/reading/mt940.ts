import { negate, readAmount } from './amounts';
import { checkBalances } from './balances';
import { bankOf } from './bank-names';
import { toDay } from './days';
import { checkCount, collect, ifReadable, joinContents, noContents, Unreadable } from './faults';
import { readBankId } from './identifiers';
import { markFee } from './marks';
import { readDetails } from './mt940-details';
import type { Contents, Entry, Source } from './statement';

interface Field {
  line: number;
  tag: string;
  lines: string[];
}

/** MultiCash, through which Czech banks deliver these files, uses the DOS code page. */
export const MT940_ENCODING = 'cp852';

/** Only known tags, since a wrapped text may also start a line with `:12:`. */
const TAG = /^\s*:(13D?|2[01]|25P?|28C?|34F|6[02][FM]?|6[145]|86|90[CD]|NS):/;
const ENVELOPE = /^\s*(-\s*$|-\}|\{[1-5]:)/;
const BALANCE = /^(?<side>[CD])\d{6}(?<currency>[A-Z]{3})(?<amount>[\d,.]+)/;
const MOVEMENT =
  /^(?<valueDate>\d{6})(?<booked>\d{4}| {4})?(?<side>[RE]?[CD])[A-Z]?(?<amount>[\d,.]+)(?<type>[A-Z].{3})(?<references>.*)/;
/** `RC` takes a credit back, and `RD` a debit. */
const INCOMING = ['C', 'EC', 'RD'];

export const isMt940 = (start: string) =>
  /(^|\{4:|\xbf)\s*:2[05]:/m.test(start) && /^\s*:(60[FM]?|34F|61):/m.test(start);

function splitMessages(text: string) {
  const messages: Field[][] = [[]];
  let field: Field | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    const content = line.replace(/^.*\{4:(?=:20:)/, '');
    const [label, tag] = TAG.exec(content) ?? [];
    if (label && tag) {
      field = { line: index + 1, tag: tag.slice(0, 2), lines: [content.slice(label.length)] };
      // Some banks leave out the reference that should start each message.
      const isFull = field.tag === '60' && messages.at(-1)?.some((other) => other.tag === '60');
      if (tag === '20' || isFull) messages.push([]);
      messages.at(-1)?.push(field);
    } else if (ENVELOPE.test(line)) field = undefined;
    else if (line.trim()) field?.lines.push(line);
  }
  return messages;
}

const textOf = (field: Field | undefined) => field?.lines[0]?.trim() ?? '';

function readSigned(amount: string, isIncoming: boolean) {
  const minorAmount = readAmount(
    amount.replace('.', ',').replace(/,$/, '').replace(/^0+\B/, ''),
    ',',
  );
  return isIncoming ? minorAmount : negate(minorAmount);
}

function readBalance(field: Field | undefined) {
  const { side, amount = '' } = BALANCE.exec(textOf(field))?.groups ?? {};
  return readSigned(amount, side === 'C');
}

/** The booking date has no year, and may lie across New Year from the value date. */
function readBookingDay(valueDate: string, booked = '') {
  const date = /[1-9]/.test(booked) ? booked : valueDate.slice(2);
  const monthsLater = Number(date.slice(0, 2)) - Number(valueDate.slice(2, 4));
  const year = 2000 + Number(valueDate.slice(0, 2)) - Math.round(monthsLater / 12);
  const day = toDay(date.slice(2), date.slice(0, 2), String(year));
  if (!day) throw new Unreadable('date', valueDate + booked);
  return day;
}

function readMovement(field: Field, details: string[]): Omit<Entry, 'line'> {
  const parts = MOVEMENT.exec(textOf(field))?.groups;
  if (!parts) throw new Unreadable('record', textOf(field));
  const { valueDate = '', booked, side = '', amount = '', type = '', references = '' } = parts;
  const [ownReference = '', bankReference = ''] = references.split('//');
  const minorAmount = readSigned(amount, INCOMING.includes(side));
  const described = readDetails(details, [ownReference, ...field.lines.slice(1)]);
  const kind = type.endsWith('CHG') ? 'charge' : described.message;
  return {
    bankId: readBankId(bankReference.slice(0, 16).trim()),
    // Some banks put a product code there.
    isIdWeak: true,
    day: readBookingDay(valueDate, booked),
    minorAmount,
    ...described,
    mark:
      { R: 'reversal' as const, E: 'pending' as const }[side.charAt(0)] ??
      markFee(minorAmount, kind),
  };
}

function readMessage(fields: Field[]) {
  const [floor, opening, closing] = ['34', '60', '62'].map((wanted) =>
    fields.find(({ tag }) => tag === wanted),
  );
  const currency = /^(?:[CD]\d{6})?([A-Z]{3})/.exec(textOf(opening ?? floor))?.[1];
  const contents = noContents();
  for (const [index, field] of fields.entries()) {
    if (field.tag !== '61') continue;
    let end = index + 1;
    while (['86', 'NS'].includes(fields[end]?.tag ?? '')) end++;
    const details = fields.slice(index + 1, end).flatMap(({ lines }) => lines);
    collect(contents, field.line, () => [{ ...readMovement(field, details), currency }]);
  }
  if (opening && !closing) throw new Unreadable('no_closing', '', opening.line);
  return checkBalances(
    contents,
    opening &&
      ifReadable(() => ({
        line: opening.line,
        currency,
        opening: readBalance(opening),
        closing: readBalance(closing),
      })),
  );
}

/** Also reads MT942, the interim report, which has no balances. */
export function readMt940(text: string): Contents & Source {
  const messages = splitMessages(text);
  const withTag = (wanted: string) => messages.flat().filter(({ tag }) => tag === wanted);
  checkCount(withTag('61').length);
  return {
    format: withTag('60').length > 0 ? 'MT940' : 'MT942',
    bank: bankOf(textOf(withTag('25')[0])),
    ...joinContents(messages.map(readMessage)),
  };
}
