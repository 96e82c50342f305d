import { asIdentifier, withoutLeadingZeros } from './identifiers';

const LABELLED_SYMBOL = /(?<![a-z])VS[\s/:.=#-]{0,3}0*(\d{1,10})(?!\d)/gi;

/** The symbols labelled `VS` in any of the texts, and the references that are only digits. */
export function findSymbols(texts: string[], references: string[] = []) {
  const labelled = [...texts, ...references].flatMap((text) =>
    Array.from(text.matchAll(LABELLED_SYMBOL), ([, symbol]) => symbol),
  );
  const bare = references.filter((reference) => /^0*\d{1,10}$/.test(reference));
  return [...new Set([...labelled, ...bare].flatMap((one) => withoutLeadingZeros(one) ?? []))];
}

export function symbolInReference(reference: string) {
  const symbols = findSymbols([], [asIdentifier(reference)]);
  return symbols.length === 1 ? symbols[0] : undefined;
}

/** Conflicting symbols are left in the message, for staff to choose from. */
export const withSymbol = (message: string, symbols: string[]) =>
  symbols.length > 1
    ? { message: [message, ...symbols].join(' ').trim() }
    : { message, symbol: symbols[0] };

/** Joins a text that was cut into fields. A full field may end in the middle of a word. */
export const joinFields = (fields: string[], width: number) =>
  fields
    .map((field) => field.trimEnd().padEnd(width))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
