import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const memberOf = async (admin, id) => (await admin.send('GET', `/api/users/${id}`)).body;

test('nobody deletes or deactivates themselves', async ({ admin }) => {
  const self = await memberOf(admin, 1);
  expect((await admin.send('PUT', '/api/users/1', { ...self, active: false })).body.code).toBe(
    'own_account',
  );
  expect((await admin.send('DELETE', '/api/users/1')).body.code).toBe('own_account');
});

test('the last administrator stays, whichever way one tries', async ({ admin }) => {
  const self = await memberOf(admin, 1);
  const attempts = [
    admin.send('PUT', '/api/users/1', { ...self, role: 'billing' }),
    admin.send('PUT', '/api/roles/1', {
      name: 'Administrator',
      capabilities: ['administration.manage_users'],
    }),
  ];
  for (const { body } of await Promise.all(attempts)) expect(body.code).toBe('last_administrator');
  expect(await memberOf(admin, 1)).toEqual(self);
});

test('nobody grants more than they hold, or touches an account that holds more', async ({
  admin,
  server,
}) => {
  const held = ['administration.manage_users', 'administration.manage_roles'];
  await admin.send('PUT', '/api/roles/2', { name: 'Support', capabilities: held });
  const deputy = await server.signIn('support');
  const [boss, self] = [await memberOf(admin, 1), await memberOf(admin, 2)];
  const newcomer = { ...self, email: 'new@example.test' };
  const more = [...held, 'validation.orders'];

  for (const [code, ...request] of [
    ['grants_more', 'PUT', '/api/users/2', { ...self, role: boss.role }],
    ['grants_more', 'POST', '/api/users', { ...newcomer, role: 'billing' }],
    ['grants_more', 'PUT', '/api/roles/2', { name: 'Support', capabilities: more }],
    ['grants_more', 'POST', '/api/roles', { name: 'Mine', capabilities: more }],
    ['grants_more', 'PUT', '/api/roles/1', { name: 'Administrator', capabilities: held }],
    ['holds_more', 'PUT', '/api/users/1', { ...boss, password: 'Another-Horse-8' }],
    ['holds_more', 'PUT', '/api/users/1', { ...boss, email: 'mine@example.test' }],
    ['holds_more', 'DELETE', '/api/users/1'],
  ])
    expect(await deputy.send(...request)).toMatchObject({ status: 403, body: { code } });
  expect((await deputy.send('POST', '/api/users', newcomer)).status).toBe(201);
});

test.for([{ active: false }, { password: 'Another-Horse-8' }])(
  '%j ends their sessions for good',
  async (change, { admin, server }) => {
    const support = await server.signIn('support');
    const member = await memberOf(admin, 2);
    await admin.send('PUT', '/api/users/2', { ...member, ...change });
    await admin.send('PUT', '/api/users/2', { ...member, version: undefined });
    expect((await support.send('POST', '/api/auth/verify')).status).toBe(401);
  },
);

test('a role with members is not deleted', async ({ admin }) => {
  expect((await admin.send('DELETE', '/api/roles/2')).body.code).toBe('role_has_members');
});

test('the log keeps the name that a record had', async ({ admin, server }) => {
  const { name } = server.sandbox.store.get('projects', 4);
  await admin.send('DELETE', '/api/admin/project/42');
  await admin.send('DELETE', '/api/admin/project/4');
  const { body } = await admin.send('GET', '/api/logs?search=projects/4');
  expect(body.data.map(({ record }) => record)).toEqual([
    { type: 'project', id: 4, name, isDeleted: true },
  ]);
});
