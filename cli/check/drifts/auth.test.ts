import { inBody } from '../../testing';
import { insteadOf, problem, rename, serveDrifts } from './testing';

const { admitting, testDrifts } = await serveDrifts();

testDrifts([
  [
    'no check for a token',
    'getOrder',
    admitting((header) => !header),
    ['degrades: no token status: expected 401, received 200'],
  ],
  [
    'any token admitted',
    'getOrder',
    admitting(Boolean),
    ['degrades: made-up token status: expected 401, received 200'],
  ],
  [
    '403 for no token',
    'listTeamRoles',
    insteadOf(401, problem(403)),
    ['degrades: no token status: expected 401, received 403', 'degrades: made-up token status'],
  ],
  [
    'no check of the capability',
    'listTeamRoles',
    insteadOf(403, () => Response.json([{ id: 1, name: 'owner' }])),
    ['degrades: capability status: expected 403'],
    { credentials: { email: 'auditor@example.test', password: 'sandbox' } },
  ],
  [
    'null for an unknown id',
    'getOrder',
    insteadOf(404, () => Response.json(null)),
    ['note: unknown id status: expected 404, received 200'],
  ],
  [
    'a record for an unknown id',
    'getOrder',
    (request, pass) => pass(new Request(request.url.replace(/\d+$/, '7'), request)),
    ['degrades: unknown id status: expected 404, received 200'],
  ],
  [
    'a 404 without its code',
    'getCustomerTotals',
    insteadOf(404, problem(404)),
    ['note: unknown id $.code: expected "not_found"'],
  ],
  [
    'a renamed token',
    'signIn',
    inBody(rename('accessToken', 'token')),
    ['blocks: answer $.accessToken: expected a token'],
  ],
  [
    'an expiry in milliseconds',
    'signIn',
    inBody((tokens) => (tokens.expiresAt *= 1000)),
    ['note: answer $.expiresAt: expected epoch seconds'],
  ],
  [
    'a refused refresh',
    'refreshTokens',
    problem(401),
    ['degrades: answer status: expected 200, received 401'],
  ],
  [
    'a refresh with a dead token',
    'refreshTokens',
    inBody((tokens) => (tokens.accessToken = 'dead')),
    ['degrades: new token status: expected 200'],
  ],
]);
