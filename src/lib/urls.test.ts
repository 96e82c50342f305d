import fc from 'fast-check';
import { expect, test } from 'vitest';

import { parseSearch, stringifySearch, toLocalPath, toWebUrl } from './urls';

test('any text survives the query string', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme', minLength: 1 }),
      (search) => parseSearch(stringifySearch({ search })).search === search,
    ),
    { seed: 1 },
  );
  expect(stringifySearch({ page: undefined, search: '' })).toBe('');
});

test.each([
  '//a.example',
  '/\\a.example',
  '/\t/a.example',
  '/.//a.example',
  'https://a.example',
  'dashboard',
  undefined,
])('%j is not a local path', (text) => {
  expect(toLocalPath(text)).toBeUndefined();
});

test('a local path keeps its query', () => {
  expect(toLocalPath('/validation/orders/list?search=a%2Bb')).toBe(
    '/validation/orders/list?search=a%2Bb',
  );
});

test.each(['javascript:alert(1)', ' JavaScript:alert(1)', 'data:text/html,x', 'firma.example'])(
  '"%s" is no link',
  (text) => {
    expect(toWebUrl(text)).toBeUndefined();
  },
);
