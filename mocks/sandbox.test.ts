import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';

import { startTestServer } from './testing';

async function start(options) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}

describe('the state file', () => {
  let folder, stateFile;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'validesk-'));
    stateFile = join(folder, 'state.json');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  const saved = () => JSON.parse(readFileSync(stateFile, 'utf8'));
  const writeNote = async (server) =>
    (await server.signIn()).send('PATCH', '/api/update-note-on-invoice/1', { note: 'Kept' });

  test('holds a write by the time it is answered', async () => {
    await writeNote(await start({ stateFile }));
    expect(saved().version).toBe(1);
    expect((await start({ stateFile })).sandbox.store.get('orders', 1).note).toBe('Kept');
  });

  test('gets the collections it lacks, and keeps those that are unknown', async () => {
    await writeNote(await start({ stateFile }));
    const { tariffs, ...others } = saved().collections;
    writeFileSync(
      stateFile,
      JSON.stringify({ version: 1, collections: { ...others, future: [{ id: 1 }] } }),
    );
    await start({ stateFile });
    expect(saved().collections).toEqual({ ...others, tariffs, future: [{ id: 1 }] });
  });

  test.each([
    '',
    '{"version":1,"coll',
    '[]',
    '{"version":2,"collections":{}}',
    '{"version":1,"collections":{"orders":[1]}}',
  ])('holding %j is set aside with a message', async (content) => {
    const warn = vi.fn();
    for (const copy of [1, 2]) {
      writeFileSync(stateFile, content);
      await start({ stateFile, warn });
      expect(readFileSync(`${stateFile}.unreadable-${copy}`, 'utf8')).toBe(content);
      expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(`unreadable-${copy}`));
    }
    expect(saved().collections.orders).toHaveLength(1500);
  });

  test('is left alone by the empty scenario', async () => {
    await writeNote(await start({ stateFile }));
    const before = saved();
    const { sandbox, signIn } = await start({ stateFile, scenario: 'empty' });
    await signIn();
    await sandbox.reset();
    expect(saved()).toEqual(before);
  });

  test('that cannot be written undoes the whole write', async () => {
    const server = await start({ stateFile, warn: vi.fn() });
    const admin = await server.signIn();
    const order = server.findOrder({ status: 'waiting-payment', type: 'plan' });
    const tariffs = server.sandbox.store.all('tariffs');
    rmSync(stateFile);
    mkdirSync(stateFile);

    const { status } = await admin.send('PATCH', '/api/mark-payment-as-paid', {
      orderId: order.id,
      hash: order.payments[0].hash,
    });
    expect(status).toBe(500);
    expect(server.sandbox.store.get('orders', order.id)).toBe(order);
    expect(server.sandbox.store.all('tariffs')).toBe(tariffs);
  });
});

describe('scenarios', () => {
  test('empty has staff and nothing else', async () => {
    const { store } = (await start({ scenario: 'empty' })).sandbox;
    expect(
      ['staff', 'customers', 'projects', 'products', 'orders'].map(
        (name) => store.all(name).length,
      ),
    ).toEqual([6, 0, 0, 0, 0]);
  });

  test('flaky fails about one request in five', async () => {
    const { request } = await start({ scenario: 'flaky' });
    const answers = await Promise.all(
      Array.from({ length: 100 }, () => request('GET', '/api/translations/all/en')),
    );
    const failures = answers.filter(({ status }) => status === 503).length;
    expect(failures).toBeGreaterThan(10);
    expect(failures).toBeLessThan(30);
  });

  test('generated answers without touching the data', async () => {
    const server = await start({ scenario: 'generated' });
    const { status } = await (
      await server.signIn()
    ).send('PATCH', '/api/update-note-on-invoice/1', { note: 'Lost' });
    expect(status).toBe(204);
    expect(server.sandbox.store.get('orders', 1).note).not.toBe('Lost');
  });
});

test('every customer and order comes with the fields that a form needs to see', async () => {
  const admin = await (await start()).signIn();
  const list = async (path) => (await admin.send('GET', `/api/${path}`)).body.data;
  const lacking = (rows, names) => rows.filter((row) => names.some((name) => !(name in row)));
  const [{ id }] = await list('admin/overlimits?filter[state]=open');
  expect((await admin.send('POST', `/api/admin/overlimits/${id}/bill`)).status).toBe(204);
  await admin.send('PUT', '/api/profile/user/1', { firstname: 'Jana', phone: '' });

  const customers = await list('user/v1/admin/users?limit=1000');
  expect(lacking(customers, ['phone', 'language', 'blocked', 'marketingConsent'])).toEqual([]);
  const orders = [
    ...(await list('orders?limit=1000')),
    ...(await list('orders?limit=1000&offset=1000')),
  ];
  expect(lacking(orders, ['note'])).toEqual([]);
  expect([customers.length, orders.length]).toEqual([400, 1501]);
});
