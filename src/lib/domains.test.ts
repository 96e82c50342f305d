import { expect, test } from 'vitest';

import { toDomain } from './domains';

test.each([
  ['háčky.cz', 'xn--hky-ela4t.cz'],
  [' Example.CZ ', 'example.cz'],
  ['a-b.example.co.uk', 'a-b.example.co.uk'],
  ['пример.рф', 'xn--e1afmkfd.xn--p1ai'],
  [`${'a'.repeat(63)}.cz`, `${'a'.repeat(63)}.cz`],
])('%s is stored as %s', (typed, stored) => {
  expect(toDomain(typed)).toBe(stored);
});

test.each([
  '-a.cz',
  'a-.cz',
  'a.c',
  'cz',
  'a..cz',
  'a_b.cz',
  'a b.cz',
  'https://a.cz',
  'a.cz/x',
  'a.cz:80',
  '192.0.2.1',
  `${'a'.repeat(64)}.cz`,
])('%s is no domain', (typed) => {
  expect(toDomain(typed)).toBeUndefined();
});
