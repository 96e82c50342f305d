import { writeFileSync } from 'node:fs';

import { XMLParser } from 'fast-xml-parser';

import { inBody, startDriftingServer } from '../../cli/testing';
import { operations } from '../../contract/operations';
import { packagePath } from '../../contract/package-path';
import { ON_TEST_DAY, VALIDESK } from '../support/command';
import { ORDERS, rows, signInWithPassword } from '../support/helpers';
import { addressOf, expectSuccess, findFreePort, test as base } from '../support/programs';
import { expect } from '../support/test';

const test = base.extend({
  account: null,
  // eslint-disable-next-line no-empty-pattern
  backEnd: async ({}, use) => {
    const backEnd = await startDriftingServer();
    await use(backEnd);
    await backEnd.close();
  },
  check: ({ start, backEnd }, use) =>
    use((flags, env = {}) =>
      start(
        [...VALIDESK, 'check', `--api=${backEnd.url}/api`, '--email=admin@example.test', ...flags],
        { env: { ...ON_TEST_DAY, VALIDESK_PASSWORD: 'sandbox', VALIDESK_TOKEN: '', ...env } },
      ),
    ),
});

const reportOf = async (run) => JSON.parse(await expectSuccess(run));

const uncheckedAmong = (wanted, report) =>
  wanted
    .map(({ id }) => report.operations.find((operation) => operation.id === id))
    .filter(({ status }) => status !== 'passed' && status !== 'partial');

const numberSeen = inBody(({ data }) => data.forEach((order) => (order.seen = 1)));

test('the sandbox passes with every read checked, and is left as it was', async ({
  check,
  backEnd,
}) => {
  const report = await reportOf(check(['--strict', '--format=json']));
  const reads = operations.filter(({ isWrite }) => !isWrite);
  expect(uncheckedAmong(reads, report)).toEqual([]);
  expect(report.lacks).toEqual([]);

  const notGets = backEnd.requests.filter(({ method }) => method !== 'GET');
  expect(new Set(notGets.map(({ url }) => new URL(url).pathname))).toEqual(
    new Set(['/api/auth/login', '/api/auth/verify', '/api/auth/refresh']),
  );
});

test('with its fixtures, every documented operation is checked', async ({ check, backEnd }) => {
  const fixtures = packagePath('mocks/fixtures.yaml');
  const run = check(['--write', '--yes', '--fixtures', fixtures, '--format=json']);
  const documented = operations.filter(({ origin }) => origin === 'documented');
  const report = await reportOf(run);
  expect(uncheckedAmong(documented, report)).toEqual([]);
  expect(report.jobs).toContainEqual(
    expect.objectContaining({ name: 'Mark an order as paid', status: 'works' }),
  );
  expect(run.output()).toContain(`change and delete records on ${backEnd.url}/api`);
});

test('a server with only the documented operations is compatible, unless strict', async ({
  check,
  backEnd,
}) => {
  await backEnd.sandbox.switchScenario('documented');
  const report = await reportOf(check(['--format=json']));
  const missing = report.operations.filter(({ status }) => status === 'missing');
  const assumed = operations.filter(({ origin, isWrite }) => origin === 'assumed' && !isWrite);
  expect(missing.map(({ id }) => id)).toEqual(expect.arrayContaining(assumed.map(({ id }) => id)));
  expect(report.lacks).toEqual(expect.arrayContaining(['listEmails', 'listOrders.filter']));

  const { exitCode, stdout } = await check(['--strict', '--tag=queues', '--format=junit']).ended();
  const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(stdout, true);
  expect([exitCode, testsuites.testsuite['@_name']]).toEqual([1, 'queues']);
});

test('a finding exits with 1, and its curl line repeats the request', async ({
  check,
  start,
  backEnd,
}) => {
  backEnd.drifts.set('listOrders', (request, pass) =>
    request.url.includes('[seen]') ? new Response('broken filter', { status: 500 }) : pass(request),
  );
  const { exitCode, stdout } = await check(['--tag', 'orders']).ended();
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/listOrders +GET \/orders\s+filter\[seen\]: status\s+expected +200/);

  const { accessToken } = backEnd.sandbox.store.all('sessions').at(-1);
  const env = { VALIDESK_TOKEN: accessToken, no_proxy: '*' };
  const curl = start(['sh', '-c', /curl .*/.exec(stdout)[0]], { env });
  expect(await expectSuccess(curl)).toContain('broken filter');
  expect(backEnd.requests.at(-1).headers.get('Authorization')).toBe(`Bearer ${accessToken}`);
});

test('an adapter mends an answer that blocks a job', async ({ check, backEnd }, testInfo) => {
  backEnd.drifts.set('getOrder', async (request, pass) => {
    const response = await pass(request);
    return response.ok ? Response.json({ order: await response.json() }) : response;
  });
  const { exitCode, stdout } = await check(['--tag=orders']).ended();
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/Find an order +blocked +adapter +getOrder is in another shape/);

  const adapter = testInfo.outputPath('adapter.mjs');
  writeFileSync(adapter, 'export default { getOrder: { answer: (body) => body.order } };');
  const mended = await expectSuccess(check(['--tag=orders', '--adapter', adapter]));
  expect(mended).toMatch(/Find an order +works\n/);
});

test('a check that cannot run exits with 2, says why and sends nothing', async ({
  check,
  backEnd,
}) => {
  const mistakes = [
    [[], /Put the password of admin@example\.test in VALIDESK_PASSWORD/, { VALIDESK_PASSWORD: '' }],
    [['--write'], /no terminal to ask on\. Pass --yes/],
    [['--fixtures=none.yaml'], /--fixtures needs --write/],
    [['--adapter=none.mjs'], /The adapter none\.mjs does not exist/],
    [['--tag=order'], /There is no tag "order"\. The tags are .*orders/],
    [['--format=xml'], /Allowed choices are text, json, junit/],
    [['--api=localhost/api'], /--api must be an address/],
    [[`--api=http://127.0.0.1:${await findFreePort()}`], /Cannot reach .*ECONNREFUSED/],
  ] as const;
  for (const [flags, message, env] of mistakes) {
    const { exitCode, stderr } = await check(flags, env).ended();
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect(backEnd.requests).toEqual([]);
});

test('serve --api runs the console on a back end, and prints its violations', async ({
  page,
  backEnd,
  start,
}) => {
  backEnd.drifts.set('listOrders', numberSeen);
  const flags = ['--port=0', `--api=${backEnd.url}/api`, '--images=https://cdn.example'];
  const serve = start([...VALIDESK, 'serve', ...flags, '--validate']);

  const response = await page.goto((await addressOf(serve)) + ORDERS);
  expect(response.headers()['content-security-policy']).toMatch(/img-src [^;]*cdn\.example;/);
  await signInWithPassword(page, 'admin');
  await expect(rows(page)).toHaveCount(10);
  await expect
    .poll(serve.output)
    .toMatch(/listOrders +GET \/orders\?.* 200\s+\$\.data\[0\]\.seen: expected boolean/);
});
