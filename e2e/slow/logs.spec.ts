import {
  button,
  column,
  dialog,
  link,
  menu,
  projectPath,
  row,
  rows,
  searchBox,
  select,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const LOGS = '/admin/logs';

test('who deleted a project takes three clicks, or one from its address', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/404/);
  const { name } = server.sandbox.store.get('projects', 4);
  await (await server.signIn('support')).send('DELETE', '/api/admin/project/4');
  await page.goto('/dashboard');
  await link(menu(page), 'Administration').click();
  await link(menu(page), 'Logs').click();
  await link(views(page), /^Deleted projects/).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(row(page, name)).toContainText('Tomáš Veselý');
  await expect(rows(page).getByRole('link')).toHaveCount(0);

  await page.goto(projectPath(4));
  await link(dialog(page), 'Who deleted it?').click();
  await expect(rows(page)).toHaveText([/Tomáš Veselý.*Project deleted/]);
});

test('a change shows before and after, and links to its record under its name of the time', async ({
  page,
  server,
}) => {
  const { send } = await server.signIn();
  const { body: level } = await send('GET', '/api/admin/price-levels/2');
  await send('PUT', '/api/admin/price-levels/2', { ...level, currencySign: 'EUR' });
  await send('PUT', '/api/admin/price-levels/2', {
    ...level,
    currencySign: 'EUR',
    name: '<b>Tatry</b>',
  });
  await page.goto(`${LOGS}?type=updatePriceLevel`);
  await expect(rows(page).getByRole('link')).toHaveText(['<b>Tatry</b>', 'Slovensko']);

  await button(row(page, 'Slovensko'), 'Show').click();
  await expect(page.getByRole('list', { name: 'Changes' })).toHaveText('currencySign: € → EUR');
  await page.locator('summary', { hasText: 'input' }).click();
  await expect(page.getByText('currencyCode: "EUR"')).toBeHidden();
  await link(page, 'Slovensko').click();
  await expect(page).toHaveURL('/validation/products/pricing-levels/2');
});

test.describe(() => {
  test.use({ account: 'auditor' });

  test('an auditor filters, searches and sorts the log', async ({ page, server }) => {
    await page.goto('/admin');
    await button(page, 'Filter').click();
    await select(page, 'Initiator').fill('vesely');
    await page.getByRole('option', { name: /Tomáš Veselý/ }).click();
    await select(page, 'Type').selectOption('Project archived');
    await select(page, 'Severity').selectOption('Info');
    await select(page, 'Success').selectOption('Yes');
    await select(page, 'Date').selectOption('Last 30 days');
    await button(page, 'Apply').click();
    await expect
      .poll(() =>
        server
          .callsTo('listLogs')
          .map(({ url }) => decodeURIComponent(url.search))
          .join(),
      )
      .toMatch(
        /type\]=archiveProject&filter\[severity\]=info&filter\[success\]=true&filter\[initiatorId\]=2&filter\[dateFrom\]=2026-06-20T22/,
      );

    await button(page, 'Clear all').click();
    await searchBox(page).fill('198.51.100.7');
    await expect(rows(page)).toHaveCount(1);
    await expect(rows(page).getByRole('img')).toHaveAccessibleName('Failed');
    await searchBox(page).fill('');
    await expect(rows(page)).toHaveCount(10);
    await button(page, 'Type').click();
    await expect((await column(page, 'Type')).first()).toHaveText('Project archived');
  });
});

test('an open entry stays open through a sort, and names each price that changed', async ({
  page,
  server,
}) => {
  await (
    await server.signIn()
  ).send('PATCH', '/api/admin/prices', {
    changes: [
      { levelId: 2, productId: 1, price: 16 },
      { levelId: 2, productId: 3, price: 40 },
    ],
  });
  await page.goto(`${LOGS}?size=25`);
  await button(row(page, 'Prices changed'), 'Show').click();
  await button(page, 'Date').click();
  await expect(rows(page).first()).toContainText('Project deleted');
  await expect(row(page, 'Prices changed').locator('+ tr').getByRole('listitem')).toHaveText([
    'Web Start · Slovensko price: 15.6 → 16',
    'Web Standard · Slovensko price: 39.6 → 40',
  ]);
  await expect(page.getByRole('button', { name: 'Show', expanded: true })).toHaveCount(1);
});
