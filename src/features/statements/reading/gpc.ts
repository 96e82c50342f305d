import { negate } from './amounts';
import { findImbalances } from './balances';
import { toDay } from './days';
import { checkCount, collect, joinContents, noContents, Unreadable } from './faults';
import { joinAccount, readBankId, readSymbol, withoutLeadingZeros } from './identifiers';
import { markFee } from './marks';
import type { Balances, Contents, Entry } from './statement';

interface Line {
  line: number;
  text: string;
}

const SHORTEST_MOVEMENT = 97;
const REVERSALS = ['3', '4', '5'];

export const isGpc = (text: string) => /^ *07[45]\d{16}/m.test(text.slice(0, 5000));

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

function readMovementDay(text: string, header: Line | undefined) {
  const valueDate = cut(text, 92, 97);
  const day = /^0*$/.test(valueDate)
    ? (dayAt(text, 123) ?? dayAt(header?.text ?? '', 109))
    : dayAt(text, 92);
  if (!day) throw new Unreadable('date', valueDate);
  return day;
}

function readMovement(
  text: string,
  header: Line | undefined,
  incomingCodes: string[],
): Omit<Entry, 'line'> {
  if (text.length < SHORTEST_MOVEMENT) throw new Unreadable('short_line');
  const [digits, code, message] = [cut(text, 49, 60), cut(text, 61), cut(text, 98, 117)];
  if (!/^\d+$/.test(digits)) throw new Unreadable('amount', digits);
  if (!/^[1-5]$/.test(code)) throw new Unreadable('direction', code);

  const minorAmount = incomingCodes.includes(code) ? Number(digits) : negate(Number(digits));
  const account = [cut(text, 20, 25), cut(text, 26, 35)].map(withoutLeadingZeros).filter(Boolean);
  return {
    bankId: readBankId(cut(text, 36, 48)),
    day: readMovementDay(text, header),
    minorAmount,
    symbol: readSymbol(cut(text, 62, 71)),
    account: joinAccount(account.join('-'), cut(text, 74, 77)),
    name: '',
    message,
    mark: REVERSALS.includes(code) ? 'reversal' : markFee(minorAmount, message),
  };
}

function readSection(lines: Line[], incomingCodes: string[]) {
  const header = lines.find(({ text }) => text.startsWith('074'));
  const contents = noContents();
  let movementLine = 0;
  for (const { line, text } of lines) {
    const last = contents.entries.at(-1);
    if (text.startsWith('075')) {
      movementLine = line;
      collect(contents, line, () => [readMovement(text, header, incomingCodes)]);
    } else if (/^07[89]/.test(text) && last?.line === movementLine) {
      // These records carry the payer's message for the movement above them.
      last.message = `${last.message} ${text.slice(3).trim()}`.trim();
    } else if (!/^0[7-9]\d/.test(text)) {
      collect(contents, line, () => {
        throw new Unreadable('record', text);
      });
    }
  }
  return {
    ...contents,
    imbalances: findImbalances(header && readBalances(header), contents.entries),
  };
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

export function readGpc(file: string): Contents {
  const sections: Line[][] = [[]];
  for (const [index, raw] of file.split('\n').entries()) {
    const text = raw.trimStart();
    if (text.startsWith('074')) sections.push([]);
    if (text) sections.at(-1)?.push({ line: index + 1, text });
  }
  checkCount(file.match(/^ *075/gm)?.length ?? 0);
  return joinContents(sections.map(readEitherWay));
}
