import { readFileSync } from 'node:fs';

import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';

import { findOperation, operations } from '../contract/operations';
import { filesIn } from '../scripts/steps';
import { findStatefulHandler } from './engine/dispatch';
import { seedCollections } from './engine/seed';
import { AREAS } from './generated/areas';
import { requestFor } from './test-requests';
import { startTestServer, TEST_NOW } from './testing';

const REFUSED_EXAMPLES = AREAS.flatMap(({ refusedExamples = {} }) =>
  Object.entries(refusedExamples),
);

/** POSTs that the console sends by itself, without a user's action. */
const NOT_LOGGED = ['getCurrentUser', 'refreshTokens'];
const EVENT_TEXTS = Object.assign(
  {},
  ...filesIn('src/i18n/locales/en')
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(file, 'utf8'))),
);

describe.each(['default', 'generated'])('under %s', (scenario) => {
  let server, admin, affiliate;
  beforeAll(async () => {
    server = await startTestServer({ scenario });
    admin = await server.signIn('admin');
    affiliate = await server.signIn('affiliate');
  });
  afterAll(() => server.close());

  // One operation's write, such as a delete, must not decide the next one's answer.
  beforeEach(() => {
    const { store } = server.sandbox;
    const before = Object.keys(seedCollections(AREAS, 'empty', TEST_NOW)).map((name) => [
      name,
      store.all(name),
    ]);
    return () => before.forEach(([name, records]) => store.replaceAll(name, records));
  });

  test.each(operations)(
    '$id reaches its own handler, guards itself and keeps the contract',
    async (operation) => {
      const { method, pathname, url, body } = requestFor(operation);
      expect(findOperation(method, pathname)).toBe(operation);

      const isStateful = scenario === 'default' || operation.area === 'auth';
      const [refusal] =
        REFUSED_EXAMPLES.find(([, ids]) => isStateful && ids.includes(operation.id)) ?? [];
      // The sweep sends JSON alone, and uploads have tests of their own.
      const success = operation.uploadSchema ? 400 : operation.success;
      const logged = server.sandbox.store.all('logs').length;
      expect((await admin.send(method, url, body)).status).toBe(Number(refusal ?? success));

      const isLogged = method !== 'GET' && !NOT_LOGGED.includes(operation.id);
      // A body that cannot be read is refused before there is a write to log.
      const hasEntry = isLogged && !operation.uploadSchema;
      const entries = server.sandbox.store.all('logs').slice(logged);
      expect(entries.map(({ type }) => type)).toEqual(hasEntry ? [operation.id] : []);
      expect(JSON.stringify(entries.map(({ eventData }) => eventData))).not.toMatch(
        /"\w*(password|token)\w*":|Correct-Horse/i,
      );
      expect(`admin.event.${operation.id}` in EVENT_TEXTS).toBe(isLogged);

      if (operation.needsAccessToken)
        expect((await server.request(method, url, { body })).status).toBe(401);
      if (
        operation.capabilities.length > 0 &&
        !operation.capabilities.includes('validation.affiliates')
      ) {
        expect((await affiliate.send(method, url, body)).status).toBe(403);
      }
      expect(server.sandbox.violations.splice(0)).toEqual([]);
    },
  );
});

test('no operation that a screen uses answers with generated data', async () => {
  const source = filesIn('src')
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('generated'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const used = operations.filter(({ id }) =>
    new RegExp(`\\b(use${id}|get${id}(Query|Mutation)Options)\\b`, 'i').test(source),
  );
  expect(used.map(({ id }) => id)).toEqual(expect.arrayContaining(['listOrders', 'signIn']));

  const { sandbox, close } = await startTestServer();
  await close();
  const call = { areas: AREAS, store: sandbox.store, now: sandbox.now() };
  expect(
    used.filter((operation) => !findStatefulHandler(operation, call)).map(({ id }) => id),
  ).toEqual([]);
});
