import fc from 'fast-check';
import { expect, test } from 'vitest';

import { spellingsOf, toEmail } from './pasted';

test.each([
  ['FA202600042', '202600042'],
  ['2026/00042', '202600042'],
  ['č. 202600042', '202600042'],
  ['202600042.', '202600042'],
  ['faktura č.: 2026 000 42', '202600042'],
  ['VS 2026101160', '2026101160'],
  ['VS:0000101160', '101160'],
  ['fa_202600042.pdf', '202600042'],
  ['"C:\\a\\fa_202600042.pdf"', '202600042'],
  ['C:\\Users\\Jana\\Downloads\\FA_ZF2026100042 (2).PDF', 'ZF2026100042'],
  ['2026\u200b00042\u00ad', '202600042'],
  ['\u202aOBJ\u2011101500\u202c', 'OBJ-101500'],
  [' 251\u00a0238 91\n', '25123891'],
  ['734-382-603', '734382603'],
  ['(+420) 734 382 603', '734382603'],
  ['00420 777 123 456', '777123456'],
  ['tel:+421905123456', '905123456'],
  ['Jana Nováková <jana@firma.example>', 'jana@firma.example'],
  ['mailto:jana%40firma.example?subject=Dotaz', 'jana@firma.example'],
  ['jana@žluťoučký.cz', 'jana@xn--luouk-uva4it5a4g.cz'],
  ['firma.example/kosik', 'firma.example'],
  ['https://www.firma.example/kosik?id=1', 'firma.example'],
  ['žluťoučký.cz', 'xn--luouk-uva4it5a4g.cz'],
  ['xn--luouk-uva4it5a4g.cz', 'žluťoučký.cz'],
  ['1 197,90 Kč', '1197.9'],
  ['1.197,90', '1197.9'],
  ['990,- Kč', '990'],
  ['€39.00', '39'],
  ['Kč 1 197,90', '1197.9'],
  ['Celkem: 1 197,90 Kč s DPH', '1197.9'],
  ['Faktura č. 202601175 ze dne 1. 7. 2026', '202601175'],
  ['2026/42', '202600042'],
  ['Web: https://firma.example', 'firma.example'],
  ['paní Ing. Jana Nováková, Ph.D.', 'Jana Nováková'],
  ['„Nováková, Jana“', 'Nováková Jana'],
])('%j is also searched as %j', (pasted, meant) => {
  expect(spellingsOf(pasted)).toContain(meant);
});

test.each(['Jiří Dvořák', 'fa_nda@firma.example', '=1+1', '202600042'])(
  '%j needs no other spelling',
  (text) => expect(spellingsOf(text)).toEqual([text]),
);

test('the text as it was given is always tried first', () => {
  const words = fc.array(fc.stringMatching(/^[!-~á-ž]{1,12}$/), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(words, (given) => {
      expect(spellingsOf(` ${given.join('  ')}\n`)[0]).toBe(given.join(' '));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['Jana Nováková <jana@firma.example>', 'jana@firma.example'],
  ['mailto:jana@firma.example', 'jana@firma.example'],
  ['\u200bjana@firma.example.', 'jana@firma.example'],
  ["o'brien@firma.example", "o'brien@firma.example"],
  ["Pat <o'brien@firma.example>", "o'brien@firma.example"],
  ["'jana@firma.example'", 'jana@firma.example'],
  ['mailto:jana%2Btest@firma.example?cc=a@firma.example', 'jana+test@firma.example'],
  ['jana novakova@firma.example', 'jana novakova@firma.example'],
  ['<a@firma.example>, <b@firma.example>', '<a@firma.example>, <b@firma.example>'],
])('an email field reads %j as %j', (pasted, address) => {
  expect(toEmail(pasted)).toBe(address);
});
