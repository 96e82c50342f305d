import { expect, test } from 'vitest';

import { findOperation } from './operations';
import { describeViolation, findViolations, mergeRows } from './violations';

const JSON_TYPE = 'application/json; charset=utf-8';

const check = (method, path, text, { status = 200, contentType = JSON_TYPE } = {}) =>
  findViolations(findOperation(method, `/api${path}`), { status, contentType, text });

test.each([
  ['{"count":1}', {}, []],
  ['{"count":1.5}', {}, ['$.count: expected integer, received 1.5']],
  ['{}', {}, ['$.count: expected a value, received no such field']],
  ['{"Count":1}', {}, ['$.count: expected the name "count", received "Count"']],
  ['{"cou', {}, ['$: expected JSON, received "{\\"cou"']],
  ['{}', { status: 201 }, ['status: expected 200, received 201']],
  [
    '<p>',
    { contentType: 'text/html' },
    ['Content-Type: expected application/json, received text/html: "<p>"'],
  ],
])('the answer %s %j is held against the contract', (text, head, violations) => {
  expect(check('GET', '/orders/count/1', text, head).map(describeViolation)).toEqual(violations);
});

test('a fault in every row is counted, not repeated', () => {
  const rows = JSON.stringify([{ id: 'a', name: 'A' }, { id: 'b', name: 'B' }, { id: 3 }]);
  expect(mergeRows(check('GET', '/team/roles', rows))).toEqual([
    { at: '$[0].id', expected: 'integer', received: '"a"', count: 2 },
    { at: '$[2].name', expected: 'a value', received: 'no such field', count: 1 },
  ]);
});

test('a token is never quoted', () => {
  const tokens = { accessToken: ['secret'], refreshToken: 'secret', expiresAt: 1 };
  const violations = [tokens, [tokens]].flatMap((body) =>
    check('POST', '/auth/login', JSON.stringify(body)),
  );
  expect(violations.map(({ at }) => at)).toEqual(['$.accessToken', '$']);
  expect(JSON.stringify(violations)).not.toContain('secret');
});
