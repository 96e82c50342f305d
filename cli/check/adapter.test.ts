import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { loadAdapterFile } from '../adapter-file';
import { ignoring, inQuery } from '../testing';
import { insteadOf, problem, serveDrifts } from './drifts/testing';

const { server } = await serveDrifts();

function load(source) {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (source) writeFileSync(join(folder, 'adapter.mjs'), source);
  return loadAdapterFile(join(folder, 'adapter.mjs'));
}

test('answers are judged as the adapter leaves them', async () => {
  server.drifts.set(
    'getOrder',
    insteadOf(200, async (response) => Response.json({ order: await response.json() })),
  );
  expect((await server.check(['getOrder'])).compatible).toBe(false);

  const adapter = await load('export default { getOrder: { answer: (body) => body.order } }');
  expect((await server.check(['getOrder'], { adapter, strict: true })).summary.passed).toBe(1);
});

test('requests are sent as the adapter leaves them', async () => {
  const searchingByQ = inQuery((query) => query.has('q') && query.set('search', query.get('q')));
  server.drifts.set('listStaff', (request, pass) =>
    ignoring('search')(request, (sent) => searchingByQ(sent, pass)),
  );
  expect((await server.check(['listStaff'])).lacks).toEqual(['listStaff.search']);

  const request = ({ query: { search, ...query }, ...rest }) => ({
    ...rest,
    query: { ...query, q: search },
  });
  expect(
    (await server.check(['listStaff'], { adapter: { listStaff: { request } } })).lacks,
  ).toEqual([]);
});

test.each(['request', 'answer'])('an adapter whose %s throws is named', async (step) => {
  const adapter = { getOrder: { [step]: () => JSON.parse('{') } };
  const { operations, lacks } = await server.check(['getOrder'], { adapter });
  expect(operations[0].checks[0].findings).toMatchObject([
    { grade: 'blocks', at: 'adapter', received: expect.stringContaining(`getOrder.${step}: `) },
  ]);
  expect(lacks).toEqual([]);
});

test('an adapter that cannot make the sign-in ends the run', async () => {
  const adapter = { signIn: { request: () => undefined } };
  await expect(server.check(['getOrder'], { adapter })).rejects.toThrow(
    'The adapter failed in signIn.request',
  );
});

test('a password that the adapter renames is not printed', async () => {
  const request = (sent) => ({ ...sent, body: { ...sent.body, secret: sent.body.password } });
  server.drifts.set('signIn', insteadOf(200, problem(200)));
  const report = JSON.stringify(
    await server.check(['signIn'], { adapter: { signIn: { request } } }),
  );
  expect(report).toContain('secret');
  expect(report).not.toContain('sandbox');
});

test.each([
  [undefined, /adapter\.mjs does not exist/],
  ['export default {', /adapter\.mjs cannot be loaded/],
  ['export default { getOrders: {} }', /adapter\.mjs cannot be loaded.*no operation "getOrders"/],
])('the adapter %j is refused', async (source, message) => {
  await expect(load(source)).rejects.toThrow(message);
});
