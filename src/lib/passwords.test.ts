import { expect, test } from 'vitest';

import { ratePassword } from './passwords';

test.each([
  ['', 0],
  ['abc', 20],
  ['abcdefgh', 40],
  ['Žluťoučký', 60],
  ['Abcdefg1', 80],
  ['Abcdef-1', 100],
])('%j scores %i', (password, score) => {
  expect(ratePassword(password).score).toBe(score);
});
