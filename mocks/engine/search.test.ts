import fc from 'fast-check';
import { expect, test } from 'vitest';

import { fold } from '@/lib/text';

import { createSearch } from './search';

const find = createSearch();
const finds = (text, search) => find([{ id: 1, text }], () => text, search).length === 1;

test('a row is found when its folded text holds every folded word', () => {
  const unit = fc.constantFrom(...'aÁäcČ ßİıƁɓ.*[\\]–Σςが가😀\u030c');
  fc.assert(
    fc.property(fc.string({ unit }), fc.string({ unit, maxLength: 3 }), (text, search) => {
      const words = fold(search).match(/\S+/g) ?? [];
      expect(finds(text, search)).toBe(words.every((word) => fold(text).includes(word)));
    }),
    { numRuns: 3000 },
  );
});

test('every letter finds itself, beside any other script', () => {
  for (let code = 33; code < 0x300; code += 1) {
    const letter = String.fromCharCode(code);
    expect([finds(letter, letter), finds(`${letter}я`, letter)]).toEqual([true, true]);
  }
});

test('a very long word counts to its end', () => {
  const start = 'ř'.repeat(20_000);
  expect([finds(`${start}a`, `${start}a`), finds(`${start}a`, `${start}b`)]).toEqual([true, false]);
});
