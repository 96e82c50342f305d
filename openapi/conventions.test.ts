import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { runTool } from '../scripts/steps';

test('each of our rules catches a contract that breaks it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('openapi', folder, { recursive: true });
  function spoil(file, ...replacements) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(
      join(folder, file),
      replacements.reduce((spoilt, [from, to]) => spoilt.replace(from, to), text),
    );
  }
  spoil(
    'paths/orders.yaml',
    ['operationId: listOrders', 'operationId: orderList'],
    ['tags: [orders]', 'tags: [projects]'],
    ['{area}.orders', '{area}.invoices'],
    ['x-origin: documented', 'x-origin: guessed'],
    [/ +'403':.*\n/, ''],
    ["{ id: '$response", "{ number: '$response"],
  );
  spoil('schemas/orders.yaml', [', examples: [OBJ-100042]', '']);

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
  expect(report.match(/validesk\/[\w-]+/g)?.sort()).toEqual(
    [
      'capability',
      'examples',
      'linked-reads',
      'one-area',
      'origin',
      'shared-errors',
      'verb-first-id',
    ].map((rule) => `validesk/${rule}`),
  );
});
