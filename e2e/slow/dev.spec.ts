import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { button, link, ORDERS, rows, select, signInWithPassword } from '../support/helpers';
import { test, waitForOutput } from '../support/programs';
import { expect } from '../support/test';
import { copyProject } from '../support/workshop';

test.use({ account: null, actionTimeout: 300_000 });

const NEW_PATH = `  /motto:
    get:
      operationId: getMotto
      summary: Get the motto
      tags: [roles]
      security: []
      x-origin: assumed
      x-capability: []
      responses:
        '200':
          description: The motto.
          content: { application/json: { schema: { type: string, examples: [Be exact] } } }
`;

test('the development server follows the contract and the switches', async ({
  page,
  context,
  folder,
  start,
  allowErrors,
}) => {
  allowErrors(/status of 500/, /\[vite\]/);
  copyProject(folder);
  const vite = start(['npm', 'run', 'dev', '--', '--port=0'], { env: { NO_COLOR: '1' } });
  const url = await waitForOutput(vite, /Local: +(\S+)\/\n/);
  await page.goto(url + ORDERS);
  await signInWithPassword(page, 'admin');
  await rows(page).first().waitFor();

  await test.step('a slip shows its line, and the last good client keeps running', async () => {
    const file = join(folder, 'openapi/paths/roles.yaml');
    const text = readFileSync(file, 'utf8');
    const overlay = page.locator('vite-error-overlay');
    writeFileSync(file, text.replace('listRoles', 'listRoles: oops'));
    await expect(overlay).toContainText(/paths\/roles\.yaml:3:\d+: This is not valid YAML/);
    await page.reload();
    await expect(overlay).toBeVisible();
    await expect(rows(page)).toHaveCount(10);

    writeFileSync(file, text);
    await expect(overlay).toHaveCount(0);
  });

  await test.step('a new operation gets its hook, and answers from its examples', async () => {
    const file = join(folder, 'openapi/openapi.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace('\npaths:\n', `$&${NEW_PATH}`));
    const answer = async () => (await context.request.get(`${url}/api/motto`)).json();
    await expect.poll(answer, { timeout: 300_000 }).toBe('Be exact');
    expect(readFileSync(join(folder, 'src/api/generated/roles.ts'), 'utf8')).toContain(
      'useGetMotto',
    );
  });

  await test.step('a switch that is on shows a badge, and the log shows the failed call', async () => {
    const control = await context.newPage();
    await control.goto(`${url}/__sandbox`);
    await select(control, 'listOrders').selectOption('500');
    const badge = link(page, 'Sandbox switches: listOrders 500');
    await expect(badge).toHaveAttribute('href', '/__sandbox#switches');
    await page.reload();
    await expect(control.getByRole('region', { name: 'Calls' })).toContainText(
      /listOrders\s*GET \S+\s+500/,
    );
    await button(control, 'All normal').click();
    await expect(badge).toHaveCount(0);
  });
});
