// Field 86 of MT940 describes the movement above it. Its layout is up to the bank.

import { joinAccount } from './identifiers';
import { findSymbols, joinFields, withSymbol } from './remittance';

const LINE_WIDTH = 65;
/** Some banks count the tag as part of the first line. */
const FIRST_WIDTH = LINE_WIDTH - ':86:'.length;
const SUBFIELD_WIDTH = 27;
const SYMBOL = /^[VKS]S2?:[\s\d.]*$/;
const ACCOUNT = /^(\d{4}\/[\d-]{6,}|[\d-]{6,}\/\d{4})$/;
/** ČSOB's code for a domestic transfer, which has the name in `?00` and its kind in `?20`. */
const NAME_FIRST = '111';

/** `020?21VS:123?32Name`. Banks number the symbols differently, so those are found by label. */
function readNumbered(text: string, separator: string) {
  const [code, ...rest] = text.split(new RegExp(`\\${separator}(?=\\d\\d)`));
  const subfields = rest
    .map((subfield) => ({ number: subfield.slice(0, 2), value: subfield.slice(2).trimEnd() }))
    .filter(({ value }) => value !== '.');
  const values = (numbers: RegExp) =>
    subfields.flatMap(({ number, value }) => (numbers.test(number) ? value : []));
  const join = (numbers: RegExp) => joinFields(values(numbers), SUBFIELD_WIDTH);

  const notes = values(code === NAME_FIRST ? /2[1-9]/ : /2\d|6[0-3]/);
  const message = joinFields(
    notes.filter((note) => !SYMBOL.test(note) && !ACCOUNT.test(note)),
    SUBFIELD_WIDTH,
  );
  const [symbol] = findSymbols(notes.filter((note) => SYMBOL.test(note) && note.startsWith('VS:')));
  return {
    account:
      join(/38/) ||
      joinAccount(join(/31/), join(/30/)) ||
      (notes.find((note) => ACCOUNT.test(note)) ?? ''),
    name: join(code === NAME_FIRST ? /00/ : /3[23]/),
    message,
    symbol,
  };
}

/** `/NAME/Name/REMI/Message`. */
function readCoded(text: string) {
  const valueOf = (code: string) =>
    new RegExp(`/${code}/(?:USTD//)?(.*?)/*(?:/(?!VS/)[A-Z]{4}/|$)`).exec(text)?.[1]?.trim() ?? '';
  return { account: valueOf('IBAN'), name: valueOf('NAME'), message: valueOf('REMI') };
}

function readLayout(lines: string[]): {
  account: string;
  name: string;
  message: string;
  symbol?: string;
} {
  // Lines break anywhere, even inside a number. Spaces past a line's width are only padding.
  const text = lines
    .map((line, index) =>
      line.length > (index ? LINE_WIDTH : FIRST_WIDTH) ? line.trimEnd() : line,
    )
    .join('');
  const separator = /^\d{0,3}([?~<>])\d\d/.exec(text)?.[1];
  if (separator) return readNumbered(text, separator);
  if (/^\/[A-Z]{4}\//.test(text) && text.includes('/REMI/')) return readCoded(text);
  return { account: '', name: '', message: joinFields(lines, FIRST_WIDTH) };
}

/** `references` are the movement's other texts, where a labelled symbol may also be. */
export function readDetails(lines: string[], references: string[]) {
  const { symbol, message, ...party } = readLayout(lines);
  const symbols = symbol ? [symbol] : findSymbols([message, ...references]);
  return { ...party, ...withSymbol(message, symbols) };
}
