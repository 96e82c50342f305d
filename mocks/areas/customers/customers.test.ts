import { expect } from 'vitest';

import { test } from '../../test-fixtures';

test('an edited profile reaches the customer and their open orders, but no issued invoice', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const billed = (status) =>
    store.all('orders').find((order) => order.project.id === 1 && order.status === status).billing
      .name;
  const before = store.get('invoiceProfiles', 1);
  await admin.send('PUT', '/api/invoice-profiles/1', { ...before, name: 'Nová s.r.o.' });

  expect([store.get('customers', 1).company, billed('waiting-payment'), billed('done')]).toEqual([
    'Nová s.r.o.',
    'Nová s.r.o.',
    before.name,
  ]);
});

test('a Czech profile with a wrong checksum is refused', async ({ server, admin }) => {
  const profile = { ...server.sandbox.store.get('invoiceProfiles', 1), ic: '12345678' };
  expect((await admin.send('PUT', '/api/invoice-profiles/1', profile)).body.errors).toMatchObject([
    { field: 'ic', code: 'ic_checksum' },
  ]);
  expect(
    (await admin.send('PUT', '/api/invoice-profiles/1', { ...profile, country: 'SK' })).status,
  ).toBe(204);
});

test('neither a password nor a customer token comes back out', async ({ server, admin }) => {
  await admin.send('PUT', '/api/admin/user-profile/1/password', { password: 'Correct-Horse-7' });
  const { accessToken } = (await admin.send('POST', '/api/admin/admin-login', { userId: 1 })).body;
  const secrets = new RegExp(
    `Correct-Horse|${server.sandbox.store.get('customers', 1).passwordHash}|${accessToken}`,
  );

  for (const path of [
    '/api/profile/user/1',
    '/api/user/v1/admin/users?search=rericha',
    '/api/logs',
  ]) {
    expect(JSON.stringify((await admin.send('GET', path)).body)).not.toMatch(secrets);
  }
  expect((await server.request('GET', '/api/orders', { token: accessToken })).status).toBe(401);
});

test('a blocked customer cannot be signed in as', async ({ admin }) => {
  expect((await admin.send('POST', '/api/admin/admin-login', { userId: 41 })).body.code).toBe(
    'customer_blocked',
  );
});

test('a timeline holds only what its reader may see', async ({ server }) => {
  async function typesFor(role) {
    const { body } = await (
      await server.signIn(role)
    ).send('GET', '/api/admin/user-profile/1/timeline?limit=1000');
    return [...new Set(body.data.map(({ type }) => type))].sort();
  }
  expect(await typesFor('billing')).toEqual(['note', 'order', 'payment', 'registration']);
  expect(await typesFor('support')).toEqual(['email', 'note', 'project', 'registration', 'sms']);
});

test('a customer keeps at least one name', async ({ server, admin }) => {
  const save = async (names) =>
    (await admin.send('PUT', '/api/profile/user/1', names)).body?.errors?.[0].code;
  expect(await save({ firstname: '', lastname: ' ' })).toBe('name_missing');
  expect(await save({ firstname: '', lastname: 'Novák' })).toBeUndefined();
  expect(await save({ lastname: '' })).toBe('name_missing');
  expect(server.sandbox.store.get('customers', 1)).toMatchObject({
    firstname: '',
    lastname: 'Novák',
  });
});

test("a registration cannot take another's address", async ({ server, admin }) => {
  const email = server.sandbox.store.get('registrations', 2).email.toUpperCase();
  const give = (id) => admin.send('PATCH', `/api/admin/unfinished-registrations/${id}`, { email });
  expect((await give(1)).body.errors).toMatchObject([
    { field: 'email', code: 'registration_email_taken' },
  ]);
  expect((await give(2)).status).toBe(204);
});
