import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { TESTS } from '@/api/lists/filter-tests';

import { runTool } from '../scripts/steps';
import { FILTER_TESTS } from './extension-rules';

/** Lints a copy of the contract with these replacements in its files, and gives our rules' findings. */
function lintSpoilt(replacementsByFile) {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('openapi', folder, { recursive: true });
  for (const [file, replacements] of Object.entries(replacementsByFile)) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(
      join(folder, file),
      replacements.reduce((spoilt, [from, to]) => spoilt.replace(from, to), text),
    );
  }

  let report = '';
  try {
    runTool(
      'redocly',
      'lint',
      join(folder, 'openapi.yaml'),
      '--config=openapi/redocly.yaml',
      '--format=stylish',
    );
  } catch (error) {
    report = error.stdout;
  }
  return [...report.matchAll(/validesk\/([\w-]+) +(.*)/g)]
    .map(([, rule, message]) => `${rule}: ${message}`)
    .sort();
}

test('each rule for an operation catches a contract that breaks it', () => {
  const findings = lintSpoilt({
    'paths/orders.yaml': [
      ['operationId: listOrders', 'operationId: orderList'],
      ['tags: [orders]', 'tags: [projects]'],
      ['{area}.orders', '{area}.invoices'],
      ['x-origin: documented', 'x-origin: guessed'],
      [/ +'403':.*\n/, ''],
      ["{ id: '$response", "{ number: '$response"],
    ],
    'schemas/orders.yaml': [[', examples: [OBJ-100042]', '']],
  });
  expect(findings.map((finding) => finding.split(':')[0])).toEqual([
    'capability',
    'examples',
    'linked-reads',
    'linked-reads',
    'one-area',
    'origin',
    'shared-errors',
    'verb-first-id',
  ]);
});

test('x-listing, x-assumed and x-aliases must fit what they name', () => {
  const findings = lintSpoilt({
    'paths/orders.yaml': [
      ['x-assumed: [search,', 'x-assumed: [query,'],
      ['dueAt: [dueAt]', 'due: [dueAt]'],
      [/ +seen: { equal: seen }\n/, ''],
      ['{ equal: type }', '{ like: type }'],
      ['{ equal: customer.id }', '{ equal: customer.number }'],
    ],
    'paths/products.yaml': [[/ +search: \[name\]\n/, '']],
    'schemas/orders.yaml': [['x-assumed: [productId,', 'x-assumed: [productCode, sku,']],
    'schemas/customers.yaml': [['{ createdAt: date }', '{ madeAt: date }']],
  });
  expect(findings).toEqual([
    'assumed-fields: "madeAt" is not a field of this schema.',
    'assumed-fields: "productCode" is assumed, so it must not be required.',
    'assumed-fields: "sku" is not a field of this schema.',
    'assumed-parameters: x-assumed names "query", which is no parameter.',
    expect.stringContaining('listing: The filter "type" may have one test'),
    'listing: x-listing has the sort "due", which is not offered.',
    'listing: x-listing lacks the filter "seen".',
    'listing: x-listing lacks the sort "dueAt".',
    'listing: x-listing must have `search` exactly where the list takes one.',
    'listing: x-listing names "customer.number", which a row lacks.',
  ]);
});

test('the lint knows the filter tests that the console has', () => {
  expect(FILTER_TESTS).toEqual(Object.keys(TESTS));
});
