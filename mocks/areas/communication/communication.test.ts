import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const NOW = '2026-07-20T10:00:00.000Z';

test('an invitation is an email, each time that it is sent', async ({ server, admin }) => {
  const invitation = { projectId: 2, email: 'Nova@firma.example', role: 'developer' };
  await admin.send('POST', '/api/admin/team/invite-user', invitation);
  const { id } = server.sandbox.store.all('invitations').at(-1);
  await admin.send('POST', `/api/admin/team/invitations/${id}/resend`);

  const email = {
    template: 'invitation',
    recipient: 'nova@firma.example',
    related: { type: 'project', id: 2 },
  };
  const find = async (search) =>
    (await admin.send('GET', `/api/admin/emails?search=${search}`)).body.data;
  expect(await find('nova@firma.example')).toMatchObject([email, email]);
  expect(await find('kancelar1@ucetni.example')).toMatchObject([{ template: 'invitation' }]);
});

test.for(['emails', 'sms'])(
  'one of the %s is resent once, however many ask',
  async (kind, { server, admin }) => {
    const { store } = server.sandbox;
    const copyId = store.all(kind).length + 1;
    const resend = async (id) =>
      (await admin.send('POST', `/api/admin/${kind}/${id}/resend`)).body?.code;

    expect((await Promise.all([resend(1), resend(1)])).sort()).toEqual([
      'already_resent',
      undefined,
    ]);
    expect(await resend(copyId)).toBe('still_queued');
    expect(store.all(kind)).toHaveLength(copyId);
    expect(store.get(kind, 1).resent).toEqual({ id: copyId, at: NOW });

    store.update(kind, copyId, { state: 'failed' });
    expect(await resend(copyId)).toBeUndefined();
  },
);

test("an SMS is resent to the customer's current number, or not at all", async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const { customerId } = store.get('sms', 1);
  store.update('customers', customerId, { phone: '' });
  expect((await admin.send('POST', '/api/admin/sms/1/resend')).body.code).toBe('no_phone');

  store.update('customers', customerId, { phone: '+420600111222' });
  await admin.send('POST', '/api/admin/sms/1/resend');
  expect(store.all('sms').at(-1)).toMatchObject({ number: '+420600111222', state: 'queued' });
});
