import { fold } from '@/lib/text';

import { mapOnce } from './derived';

const LATIN_END = 0x250;
/** Text with anything else is folded whole. The dash is in most projects' names. */
const BEYOND_LATIN = /[^\s -\u024f–]/;
/** A pattern has a limit to its size, so it covers only the start of a longer word. */
const PATTERN_LENGTH = 50;

const escape = (code: number) => `\\u${code.toString(16).padStart(4, '0')}`;

/** The Latin letters by what they fold to. */
const spellings = new Map<string, string>();
for (let code = 0; code < LATIN_END; code += 1) {
  const folded = fold(String.fromCharCode(code));
  spellings.set(folded, (spellings.get(folded) ?? '') + escape(code));
}

/** Folding every row takes seconds in a large list, so the word is spelled in all its ways instead. */
function finderOf(word: string) {
  const letters = word.slice(0, PATTERN_LENGTH).split('');
  const pattern = new RegExp(
    letters
      .map((letter) => `[${escape(letter.charCodeAt(0))}${spellings.get(letter) ?? ''}]`)
      .join(''),
  );
  return (text: string) =>
    pattern.test(text) && (word.length <= PATTERN_LENGTH || fold(text).includes(word));
}

/** Makes the search of one list. It finds what the console's `passes` does, and keeps the rows' texts. */
export function createSearch() {
  const textsOf = mapOnce<string>();
  return <Row extends { id: number }>(
    rows: readonly Row[],
    textOf: (row: Row) => string,
    search: string,
  ) => {
    const finders = fold(search).match(/\S+/g)?.map(finderOf) ?? [];
    const texts = textsOf(rows, (row) => {
      const text = textOf(row);
      return BEYOND_LATIN.test(text) ? fold(text) : text;
    });
    return rows.filter((_, place) => finders.every((finds) => finds(texts[place] ?? '')));
  };
}
