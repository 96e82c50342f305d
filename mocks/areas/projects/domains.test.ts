import { expect } from 'vitest';

import { test } from '../../test-fixtures';

test("a project cannot take another's main or alternative domain", async ({ server, admin }) => {
  const { store } = server.sandbox;
  const give = async (id, ...alternativeDomains) =>
    (await admin.send('POST', `/api/set-alternative-domains/${id}`, { alternativeDomains })).body
      ?.errors;
  const taken = [{ field: 'alternativeDomains.1', code: 'domain_taken' }];

  const { alternativeDomains } = store.get('projects', 1);
  expect(await give(2, 'shop.example')).toBeUndefined();
  expect(await give(1, 'free.example', 'shop.example')).toMatchObject(taken);
  expect(
    await give(1, 'free.example', new URL(store.get('projects', 2).url).hostname),
  ).toMatchObject(taken);
  expect(store.get('projects', 1).alternativeDomains).toEqual(alternativeDomains);

  store.update('projects', 1, { alternativeDomains: ['shop.example'] });
  expect(await give(1, 'shop.example', 'free.example')).toBeUndefined();
});

test('no two seeded projects share a domain', ({ server }) => {
  const urls = server.sandbox.store.all('projects').flatMap(({ url }) => url ?? []);
  expect(new Set(urls).size).toBe(urls.length);
});
