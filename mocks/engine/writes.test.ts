import { expect } from 'vitest';

import { test } from '../test-fixtures';

test.for([
  ['PUT', 'profile/user/1', { firstname: 'Changed' }],
  ['PUT', 'invoice-profiles/1', { city: 'Changed' }],
  ['PUT', 'products/3', { name: 'Changed' }],
  ['PUT', 'users/2', { name: 'Changed' }],
  ['PUT', 'admin/price-levels/1', { name: 'Changed' }],
])('%s %s refuses a stale version, and takes none', async ([method, path, change], { admin }) => {
  const url = `/api/${path}`;
  const { body: read } = await admin.send('GET', url);
  expect((await admin.send(method, url, { ...read, ...change })).status).toBeLessThan(300);
  expect(await admin.send(method, url, read)).toMatchObject({
    status: 409,
    body: { code: 'stale_version' },
  });
  expect((await admin.send('GET', url)).body).toMatchObject(change);
  expect((await admin.send(method, url, { ...read, version: undefined })).status).toBeLessThan(300);
});

test('a repeated key gets the first answer, and only for the same request', async ({
  admin,
  server,
}) => {
  const createRole = (name) =>
    fetch(`${server.url}/api/roles`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${admin.accessToken}`, 'Idempotency-Key': 'one' },
      body: JSON.stringify({ name, capabilities: [] }),
    });
  const [first, second] = await Promise.all([createRole('Sales'), createRole('Sales')]);
  expect([second.status, await second.json()]).toEqual([201, await first.json()]);
  expect((await createRole('Other')).status).toBe(422);
  expect(server.sandbox.store.all('roles')).toHaveLength(6);

  const colleague = await server.signIn('support');
  expect((await admin.send('GET', '/api/admin/writes?key=one')).body.applied).toBe(true);
  expect((await colleague.send('GET', '/api/admin/writes?key=one')).body).toEqual({
    applied: false,
  });
});
