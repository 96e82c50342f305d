import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { bundle } from '../../contract/generated/bundle';
import { changedTags } from './changed-tags';
import { findMistake } from './redocly';

test('an edit changes the tags that reach it, and no others', () => {
  const after = (edit) => {
    const copy = structuredClone(bundle);
    edit(copy);
    return changedTags(copy, bundle);
  };
  expect(after(() => undefined)).toEqual([]);
  expect(after(({ paths }) => (paths['/roles'].get.summary = 'New'))).toEqual(['roles']);
  expect(after(({ components }) => components.schemas.BatchState.enum.push('new'))).toEqual([
    'outgoing',
  ]);
  expect(after(({ components }) => (components.schemas.FieldError.title = 'New'))).toEqual(
    changedTags(bundle),
  );
});

test.each([
  ['openapi.yaml', '  title: Validesk', '  title: Validesk: admin', 'not valid YAML', true],
  ['schemas/outgoing.yaml', '    payee: {', '   payee: {', 'not valid YAML', true],
  ['schemas/outgoing.yaml', "'#/OutgoingKind'", "'#/OutgoingKnd'", "Can't resolve $ref", true],
  ['paths/outgoing.yaml', 'in: query', 'in: qeury', '`in` can be one of', true],
  ['schemas/outgoing.yaml', ', examples: [Kč]', '', 'Add `examples`', false],
])('a slip in %s (%s) is found at its line', async (name, right, wrong, cause, isFatal) => {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('openapi', folder, { recursive: true });
  const text = readFileSync(join(folder, name), 'utf8');
  writeFileSync(join(folder, name), text.replace(right, wrong));

  const line = text.slice(0, text.indexOf(right)).split('\n').length;
  const mistake = await findMistake(join(folder, 'openapi.yaml'));
  expect(mistake.message).toContain(`${name}:${line}:`);
  expect(mistake.message).toContain(cause);
  expect(mistake.isFatal).toBe(isFatal);
});
