import { expect, test } from 'vitest';

import { parseConfig } from './config';

const urls = {
  apiUrl: 'https://api.example/v1/',
  statisticsUrl: '/statistics',
  translationsUrl: '/api',
  customerAppUrl: 'https://app.example',
};

test('four addresses are a whole config', () => {
  expect(parseConfig(urls)).toMatchObject({
    brand: 'Validesk',
    environment: 'production',
    area: 'validation',
    apiUrl: 'https://api.example/v1',
    timeZone: 'Europe/Prague',
    filterStyle: 'brackets',
    accounts: [],
  });
});

test.each([
  [{ apiUrl: undefined }, 'apiUrl'],
  [{ statisticsUrl: 'stats.example' }, 'statisticsUrl'],
  [{ customerAppUrl: 'javascript:alert(1)' }, 'customerAppUrl'],
  [{ area: 'admin' }, 'area'],
  [{ environment: 'test' }, 'environment'],
  [{ google: {} }, 'google.clientId'],
  [{ timezone: 'UTC' }, 'timezone'],
])('%j is refused by name', (change, field) => {
  expect(() => parseConfig({ ...urls, ...change })).toThrow(
    expect.objectContaining({ fields: [field] }),
  );
});
