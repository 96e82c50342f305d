import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { DOC, withAssumedTables } from '../scripts/assumed-tables';

test(`${DOC} lists what the contract assumes`, async () => {
  const doc = readFileSync(DOC, 'utf8');
  expect(doc, 'Run "npm run contract:doc".').toBe(await withAssumedTables(doc));
});
