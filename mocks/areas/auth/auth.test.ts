import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const refresh = (server, token) =>
  server.request('POST', '/api/auth/refresh', { token, body: { token } });

test('an access token lasts 15 minutes', async ({ server, admin }) => {
  server.advanceClock(15 * 60_000 - 1);
  const { body } = await admin.send('POST', '/api/auth/verify');
  expect(body).toMatchObject({ email: 'admin@example.test', roleName: 'Administrator' });
  expect(body).not.toHaveProperty('passwordHash');
  server.advanceClock(1);
  expect((await admin.send('POST', '/api/auth/verify')).status).toBe(401);
});

test('a refresh rotates both tokens, and the last one answers for a few seconds', async ({
  server,
  admin,
}) => {
  const { body: fresh } = await refresh(server, admin.refreshToken);
  expect(fresh.refreshToken).not.toBe(admin.refreshToken);
  expect((await admin.send('POST', '/api/auth/verify')).status).toBe(401);
  expect((await refresh(server, admin.refreshToken)).body).toEqual(fresh);

  server.advanceClock(20_000);
  expect((await refresh(server, admin.refreshToken)).status).toBe(401);
  expect((await refresh(server, fresh.refreshToken)).status).toBe(200);
});

test('a refresh needs its token as the bearer', async ({ server, admin }) => {
  const { status } = await server.request('POST', '/api/auth/refresh', {
    body: { token: admin.refreshToken },
  });
  expect(status).toBe(401);
});

test('an inactive member has no session', async ({ server, admin }) => {
  server.sandbox.store.update('staff', 1, { active: false });
  expect((await admin.send('POST', '/api/auth/verify')).status).toBe(401);
  expect((await refresh(server, admin.refreshToken)).status).toBe(401);
});

test('writes land in the audit log, refused ones too, without secrets', async ({
  server,
  admin,
}) => {
  await server.request('POST', '/api/auth/login', {
    body: { email: 'admin@example.test', password: 'hunter2' },
  });
  await admin.send('POST', '/api/orders/1/seen', { seen: false });

  const { body } = await admin.send('GET', '/api/logs?limit=3');
  expect(body.data).toMatchObject([
    {
      type: 'setOrderSeen',
      initiator: { email: 'admin@example.test', ip: '127.0.0.1' },
      dataIdentifier: 'orders/1',
      eventData: { changes: [{ before: { seen: true }, after: { seen: false } }] },
      success: true,
    },
    { type: 'signIn', severity: 'warning', success: false },
    { type: 'signIn', initiator: { name: 'Alena Králová' }, success: true },
  ]);
  expect(JSON.stringify(body)).not.toMatch(
    new RegExp(`hunter2|"sandbox"|${admin.accessToken}|${admin.refreshToken}`),
  );
});

test.for(['accessToken', 'refreshToken'])(
  'signing out with the %s ends both tokens, and no other session',
  async (bearer, { server, admin }) => {
    const other = await server.signIn();
    const { status } = await server.request('POST', '/api/auth/logout', { token: admin[bearer] });
    expect(status).toBe(204);
    expect((await admin.send('GET', '/api/orders')).status).toBe(401);
    expect((await refresh(server, admin.refreshToken)).status).toBe(401);
    expect((await other.send('GET', '/api/orders')).status).toBe(200);
  },
);
