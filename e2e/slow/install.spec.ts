import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { packagePath } from '../../contract/package-path';
import { ON_TEST_DAY } from '../support/command';
import { button, card, download, orderPath, pdfText, signInWithPassword } from '../support/helpers';
import { addressOf, commitAll, expectSuccess, test } from '../support/programs';
import { expect } from '../support/test';

const SOURCES = {
  async 'a tarball'(start, folder) {
    // The suite has built the package, and another test may be reading it.
    await expectSuccess(start(['npm', 'pack', '--ignore-scripts', packagePath('')]));
    return join(folder, readdirSync(folder)[0]);
  },
  async 'a git URL'(start, folder) {
    const repository = join(folder, 'validesk.git');
    await commitAll(start, packagePath(''), repository);
    return `git+${pathToFileURL(repository).href}`;
  },
};

test.use({ account: null });

for (const [name, make] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it serves and checks`, async ({ page, server, start, folder }) => {
    const source = await make(start, folder);
    const cwd = join(folder, 'empty');
    mkdirSync(cwd);
    const install = start(['npm', 'install', '--prefer-offline', '--no-audit', source], { cwd });
    await expectSuccess(install);
    expect(install.output()).not.toMatch(/EBADENGINE|ERESOLVE/);

    // With --no, npx never fetches a namesake from the registry.
    const env = { ...ON_TEST_DAY, VALIDESK_PASSWORD: 'sandbox' };
    const validesk = (...args) => start(['npx', '--no', '--', 'validesk', ...args], { cwd, env });
    const url = await addressOf(validesk('serve', '--port=0'));

    await page.goto(url + orderPath(server.findOrder({ status: 'done' })));
    await signInWithPassword(page, 'admin');
    const invoice = await download(page, button(card(page, 'Documents'), 'Download invoice'));
    expect(await pdfText(invoice)).toMatch(/\d{9}/);
    await page.goto(`${url}/__sandbox/reference`);
    await expect(page.getByText('Orders with their payments')).toBeVisible();

    const installed = join(cwd, 'node_modules/validesk');
    const check = validesk(
      ...['check', `--api=${url}/api`, '--email=admin@example.test', '--tag=products'],
      ...['--write', '--yes', `--fixtures=${installed}/mocks/fixtures.yaml`],
    );
    expect(await expectSuccess(check)).toMatch(/ 0 skipped\.\n.* is compatible/);

    const state = readFileSync(join(cwd, '.validesk/state.json'), 'utf8');
    expect(state.match(/Web Business/)).not.toBeNull();
    expect(existsSync(join(installed, '.validesk'))).toBe(false);
    expect(existsSync(join(installed, 'docs/nginx.conf'))).toBe(true);
  });
}
