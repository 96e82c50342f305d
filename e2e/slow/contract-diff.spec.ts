import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { packagePath } from '../../contract/package-path';
import { commitAll, test } from '../support/programs';
import { expect } from '../support/test';

test('contract:diff lists what breaks since a ref or a file', async ({ folder, start }) => {
  for (const path of ['openapi', 'scripts', 'package.json'])
    cpSync(packagePath(path), join(folder, path), { recursive: true });
  await commitAll(start, folder, join(folder, '.git'));
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  const diff = (base) => start(['npm', 'run', '-s', 'contract:diff', '--', base]).ended();

  function edit(path, from, to) {
    const text = readFileSync(join(folder, path), 'utf8');
    expect(text).toMatch(from);
    writeFileSync(join(folder, path), text.replace(from, to));
  }

  edit('openapi/paths/staff.yaml', 'examples: [name]', 'description: Reworded., examples: [email]');
  expect(await diff('HEAD')).toMatchObject({
    exitCode: 0,
    stdout: 'Changes since HEAD: 0 breaking, 0 other.\n',
  });

  edit('openapi/schemas/orders.yaml', ' variableSymbol:', ' symbol:');
  for (const base of ['HEAD', packagePath('mocks/generated/openapi.json')]) {
    expect(await diff(base)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(
        /^GET \/orders\n +Property `variableSymbol` of `Order` was removed/,
      ),
    });
  }

  for (const [base, message] of [
    ['v9', '"v9" is neither a file nor a git ref'],
    ['package.json', 'package.json as OpenAPI'],
  ])
    expect(await diff(base)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
});
