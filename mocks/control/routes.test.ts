import { expect } from 'vitest';

import { test } from '../test-fixtures';

const post = ({ url }, path, fields, origin = url) =>
  fetch(`${url}/__sandbox/${path}`, {
    method: 'POST',
    headers: { Origin: origin },
    body: new URLSearchParams(fields),
  });

const versionOf = async (server) =>
  (await server.request('GET', '/config.json')).body.serverVersion;
const switchesOf = async (server) => (await server.request('GET', '/__sandbox/switches')).body;

test('each scenario is another server to the console', async ({ server }) => {
  expect(await versionOf(server)).toBe('default');
  await post(server, 'scenario', { scenario: 'documented' });
  expect(await versionOf(server)).toBe('documented');
});

test('the terse personality is not on offer', async ({ server }) => {
  expect((await post(server, 'scenario', { scenario: 'terse' })).status).toBe(422);
});

test('switches are set one by one, and cleared together', async ({ server }) => {
  await post(server, 'switches', { operation: 'getOrder', switch: '500' });
  await post(server, 'switches', { operation: 'listOrders', switch: 'lacking' });
  expect(await switchesOf(server)).toEqual({ getOrder: 500, listOrders: 'lacking' });
  expect(await versionOf(server)).toBe('default listOrders');

  await post(server, 'clear-switches');
  expect([await switchesOf(server), await versionOf(server)]).toEqual([{}, 'default']);
});

test.for([
  [{ operation: 'nothing', switch: '500' }, '"operation" must be'],
  [{ operation: 'getOrder', switch: 'broken' }, '"switch" must be one of normal, slow'],
])('%j is refused with its cause', async ([fields, cause], { server }) => {
  const response = await post(server, 'switches', fields);
  expect([response.status, await response.text()]).toEqual([422, expect.stringContaining(cause)]);
  expect(await switchesOf(server)).toEqual({});
});

test('a page of another site sets no switch', async ({ server }) => {
  const fields = { operation: 'getOrder', switch: '500' };
  expect((await post(server, 'switches', fields, 'https://other.example')).status).toBe(403);
});

test('the log links each call to the reference, and escapes its address', async ({
  server,
  admin,
}) => {
  server.switch('listOrders', 403);
  await admin.send('GET', '/api/orders?limit=1&offset=0');
  const log = await (await fetch(`${server.url}/__sandbox/calls`)).text();
  expect(log).toMatch(/reference#\/orders\/listOrders.*limit=1&amp;offset=0.*>403<.*signIn/s);
  expect(log).not.toContain(admin.accessToken);
});
