import { expect, test } from 'vitest';

import { fitsBatch, toIban } from './bank-accounts';

test.each([
  ['19-2000145399/0800', 'CZ6508000000192000145399'],
  ['000019-2000145399 / 0800', 'CZ6508000000192000145399'],
  ['cz65 0800 0000 1920 0014 5399', 'CZ6508000000192000145399'],
  ['SK3112000000198742637541', 'SK3112000000198742637541'],
  ['19-2000145398/0800', undefined],
  ['CZ6508000000192000145398', undefined],
  ['2000145399', undefined],
])('%s is %s', (text, iban) => expect(toIban(text)).toBe(iban));

test('crowns go only to Czech accounts, and euros to any', () => {
  const iban = 'SK3112000000198742637541';
  expect(['CZK', 'EUR', 'USD'].map((currencyCode) => fitsBatch({ iban, currencyCode }))).toEqual([
    false,
    true,
    false,
  ]);
});
