import {
  button,
  card,
  confirm,
  detail,
  dialog,
  expectSettled,
  fail,
  field,
  link,
  menu,
  projectPath,
  PROJECTS,
  rewrite,
  row,
  rows,
  select,
} from '../support/helpers';
import { expect, test } from '../support/test';

for (const [name, id, call] of [
  ['Owner', 1, '**/invoice-profiles/*'],
  ['Subscription limits', 1, '**/project/1/limits'],
  ['Settings', 1, '**/plan-comparison'],
  ['Users', 1, '**/team/project/1/users'],
  ['Order history', 1, '**/orders/projects/1?*'],
  ['Requests', 1, '**/v1/logs?*'],
  ['Usage', 1, '**/graph/1?*'],
  ['History', 1, '**/history?*'],
  ['Pay-as-you-go credits', 3, '**/wallet'],
  ['Credit ledger', 3, '**/credit-ledger?*'],
  ['API keys', 3, '**/api-keys'],
]) {
  test(`${name} fails alone, and comes back on Retry`, async ({ page, allowErrors }) => {
    allowErrors(/503/);
    const recover = await fail(page, call);
    await page.goto(projectPath(id));
    await expect(card(page, name).getByRole('alert')).toBeVisible();
    await expectSettled(page);
    await expect(page.getByRole('alert')).toHaveCount(1);
    await recover();
    await button(card(page, name), 'Retry').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('limits and a graph sent as a list or as null are empty states', async ({ page }) => {
  for (const nothing of [[], null]) {
    await rewrite(page, /\/project\/1\/limits|\/graph\/1\?/, () => nothing);
    await page.goto(projectPath(1));
    await expect(card(page, 'Subscription limits')).toContainText('None at present');
    await expect(card(page, 'Usage')).toContainText('No data for this period');
    await expectSettled(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test.describe('on a server with only the documented calls', () => {
  test.use({ scenario: 'documented' });

  test('the specified page works, and the rest is left out or says why', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/404/);
    await page.goto(projectPath(1));
    await expect(card(page, 'Requests')).toContainText('cannot filter the list by project');
    await expectSettled(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(card(page, 'History')).toBeHidden();

    await page.getByRole('switch', { name: 'Internal project' }).check();
    await button(card(page, 'Settings'), 'Save').click();
    await expect(dialog(page)).toContainText('The settings are saved.');
    await field(page, 'New domain 1').fill('new.example');
    await button(card(page, 'Alternative domains'), 'Save').click();
    await expect(button(page, 'Remove new.example')).toBeVisible();
    await button(page, 'Assign product').click();
    await select(page, 'Product').selectOption('Web Pro');
    await field(page, 'Valid to').fill('2026-09-01 20:30');
    await button(dialog(page), 'Assign').click();
    await expect(detail(card(page, 'Subscription services'), 'Plan')).toHaveText('Web Pro');
    await confirm(page, row(card(page, 'Users'), 'Accepted').last(), 'Remove');
    await button(page, 'Archive').click();
    await button(dialog(page), 'Archive').click();
    await expect(rows(page)).toHaveCount(10);
  });
});

test.describe('for support, who cannot open orders', () => {
  test.use({ account: 'support' });

  test('orders are named but not linked', async ({ page }) => {
    await page.goto(projectPath(1));
    await expect(card(page, 'Order history')).toContainText('OBJ-');
    await expectSettled(page);
    await expect(page.locator('a[href*="/orders"]')).toHaveCount(0);
  });
});

test('a delete that is confirmed offline is never sent later', async ({
  page,
  context,
  server,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED/);
  await page.goto(projectPath(1));
  await expectSettled(page);
  await button(page, 'Delete').click();
  await expect(dialog(page)).toBeVisible();
  await context.setOffline(true);
  await button(dialog(page), 'Delete').click();
  await expect(dialog(page)).toContainText('The server cannot be reached.');
  await context.setOffline(false);
  await button(dialog(page), 'Cancel').click();
  await link(menu(page), 'All projects').click();
  await expect(page.getByText('1–10 of 600')).toBeVisible();
  expect(server.callsTo('deleteProject')).toEqual([]);
});

test('Back over a changed setting asks each time', async ({ page }) => {
  await page.goto(`${PROJECTS}?search=expedice`);
  await link(page, /^Pekárna .* expedice$/)
    .first()
    .click();
  const internal = page.getByRole('switch', { name: 'Internal project' });
  const wasInternal = await internal.isChecked();
  await internal.click();
  await page.evaluate(() => history.back());
  await button(dialog(page), 'Cancel').click();
  await expect(internal).toBeChecked({ checked: !wasInternal });
  await page.evaluate(() => history.back());
  await button(dialog(page), 'Leave page').click();
  await expect(page).toHaveURL(`${PROJECTS}?search=expedice`);
});
