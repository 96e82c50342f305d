import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { readFixtures } from './fixtures';

test.each([
  ['writes: [', /at line 1/],
  ['', /The file: .*expected object/],
  ['write: {}', /Unrecognized key: "write"/],
  ['writes: { cancelOrders: {} }', /the contract has no write "cancelOrders"/],
  ['lookups: { a: { operation: deleteProject } }', /lookups\.a: the contract has no read/],
  ['writes: { cancelOrder: { parameters: { orderId: 1 } } }', /has no parameter "orderId"/],
  [
    'lookups: { a: { operation: listOrders, parameters: { filter: { customerID: 1 } } } }',
    /has no filter "customerID"/,
  ],
  ['writes: { sendSms: { body: { phone: "+420" } } }', /has no field "phone"/],
  ['writes: { cancelOrder: { parameters: { id: "$open#/id" } } }', /"open" is not a lookup/],
])('the fixtures "%s" are refused', (text, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'fixtures.yaml'), text);
  expect(() => readFixtures(join(folder, 'fixtures.yaml'))).toThrow(message);
});
