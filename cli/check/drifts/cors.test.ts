import { expect, test } from 'vitest';

import { serveDrifts } from './testing';

const { server, testDrifts } = await serveDrifts();

const ORIGIN = 'https://admin.example';

const withCors =
  (changes = {}, isCovered = () => true) =>
  async (request, pass) => {
    const isPreflight = request.method === 'OPTIONS';
    const response = isPreflight ? new Response(null, { status: 204 }) : await pass(request);
    const allowed = {
      Origin: ORIGIN,
      Methods: 'GET, PATCH',
      Headers: 'Authorization, Content-Type',
      ...changes,
    };
    for (const [name, value] of Object.entries(isCovered(response) ? allowed : {}))
      response.headers.set(`Access-Control-Allow-${name}`, value);
    return response;
  };

const CORS = { origin: ORIGIN, on: '*' };

testDrifts([
  [
    'no CORS',
    'listTeamRoles',
    (request, pass) => pass(request),
    ['degrades: CORS status: expected 200 or 204, received 404'],
    CORS,
  ],
  [
    'CORS for another origin',
    'listTeamRoles',
    withCors({ Origin: 'https://other.example' }),
    ['degrades: CORS Access-Control-Allow-Origin: expected https://admin.example or *'],
    CORS,
  ],
  [
    'CORS without the token’s header',
    'listTeamRoles',
    withCors({ Headers: '*' }),
    ['degrades: CORS Access-Control-Allow-Headers: expected authorization'],
    CORS,
  ],
  [
    'CORS without a method',
    'cancelOrder',
    withCors({ Methods: 'GET' }),
    ['blocks: CORS Access-Control-Allow-Methods: expected PATCH'],
    CORS,
  ],
  [
    'CORS that leaves out errors',
    'listTeamRoles',
    withCors({}, ({ ok }) => ok),
    ['degrades: CORS Access-Control-Allow-Origin'],
    CORS,
  ],
]);

test('a server that admits the console’s origin passes', async () => {
  server.drifts.set('*', withCors());
  const { operations } = await server.check(['signIn', 'getOrder', 'cancelOrder'], {
    origin: ORIGIN,
  });
  expect(operations.map(({ checks }) => checks.at(-1))).toEqual(
    Array(3).fill({ name: 'CORS', status: 'passed' }),
  );
});
