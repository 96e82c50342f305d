import { createServer } from 'vite';

import { packagePath } from '../../contract/package-path';
import { ORDERS, rows, signInWithPassword } from '../support/helpers';
import { expect, test } from '../support/test';

test.use({ account: null, actionTimeout: 300_000 });

test('the development server runs the console on the sandbox', async ({ page }, testInfo) => {
  process.env.VALIDESK_STATE = testInfo.outputPath('state.json');
  const vite = await createServer({
    root: packagePath(''),
    server: { port: 0 },
    logLevel: 'error',
  });
  await vite.listen();
  try {
    await page.goto(new URL(ORDERS, vite.resolvedUrls.local[0]).href);
    await signInWithPassword(page, 'admin');
    await rows(page).first().waitFor();
    await expect(rows(page)).toHaveCount(10);
  } finally {
    await page.close();
    await vite.close();
  }
});
