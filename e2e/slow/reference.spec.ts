import { expect, test } from '../support/test';

test.use({ account: null });

test('the API reference signs in and calls both services of the sandbox', async ({ page }) => {
  async function tryOut(tag: string, operationId: string) {
    await page.locator(`#operations-tag-${tag}`).click();
    const operation = page.locator(`#operations-${tag}-${operationId}`);
    await operation.locator('.opblock-summary-control').click();
    await operation.getByRole('button', { name: 'Try it out' }).click();
    await operation.getByRole('button', { name: 'Execute' }).click();

    const answer = operation.locator('.live-responses-table .response');
    await expect(answer.locator('.response-col_status')).toHaveText('200');
    return JSON.parse(await answer.locator('.highlight-code code').textContent());
  }

  await page.goto('/__sandbox/reference');
  const { accessToken } = await tryOut('auth', 'signIn');

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const scheme = page.locator('.auth-container').filter({ hasText: 'accessToken' });
  await scheme.getByRole('textbox').fill(accessToken);
  await scheme.getByRole('button', { name: 'Apply credentials' }).click();
  await scheme.getByRole('button', { name: 'Close' }).click();

  expect(await tryOut('roles', 'listRoles')).toContainEqual(
    expect.objectContaining({ key: 'admin' }),
  );
  expect((await tryOut('statistics', 'listTopProjects')).data).not.toHaveLength(0);
});
