import {
  button,
  expectLasting,
  fail,
  field,
  link,
  menu,
  ORDERS,
  row,
  rows,
  searchBox,
  select,
  title,
  useCzech,
  USERS,
} from '../support/helpers';
import { expect, test } from '../support/test';

const TRANSLATIONS = '/admin/translations';
const editor = (page) => field(page, /: (admin|app|config)\./);

async function edit(page, scope, text, replacement) {
  await button(scope, text).click();
  await editor(page).fill(replacement);
  await editor(page).press('Enter');
}

test('an edit applies at once as plain text, lasts, and is reverted', async ({ page, server }) => {
  const edited = '<b>Texts</b> $t(app.global.save)';
  await page.goto(`${TRANSLATIONS}?search=admin.translations.title`);
  await edit(page, rows(page), 'Translations', edited);
  await expectLasting(page, () => expect(title(page)).toHaveText(edited));

  await searchBox(page).fill('');
  await select(page, 'State').selectOption('Edited');
  await expect(rows(page)).toHaveCount(1);
  await button(rows(page), /Edited$/).click();
  await button(page, 'Revert').click();
  await expectLasting(page, () => expect(title(page)).toHaveText('Translations'));
  expect(server.bodiesOf('updateTranslation').map(({ text }) => text)).toEqual([edited, '']);
});

test('each plural form is edited, and must keep its placeholders', async ({ page, server }) => {
  await page.goto(`${TRANSLATIONS}?search=app.global.days`);
  await edit(page, rows(page), /^2–4/, 'pár dní');
  await expect(rows(page)).toContainText('The text must keep {{count, number}}');
  await editor(page).fill('{{count, number}} {{unit}}');
  await expect(rows(page)).toContainText('Nothing would fill in {{unit}}');
  await editor(page).fill('{{count, number}} dníky');
  await button(page, 'Save').click();
  await expect(button(page, /dníky/)).toBeFocused();
  expect(server.bodiesOf('updateTranslation')).toEqual([
    { key: 'app.global.days_few', languageCode: 'cs', text: '{{count, number}} dníky' },
  ]);
});

test('a missing text is found and filled in, and a search does not lose what was typed', async ({
  page,
}) => {
  await page.goto(TRANSLATIONS);
  await select(page, 'Group').selectOption('config');
  await expect(row(page, /^config\./).first()).toBeVisible();
  await expect(row(page, /^(?!config\.)/)).toHaveCount(0);
  await select(page, 'Group').selectOption('app.product');
  await select(page, 'State').selectOption('Missing');
  await button(rows(page), 'Missing').click();
  await editor(page).fill('Demo končí {{date}}');
  await searchBox(page).fill('zzz');
  await expect(rows(page)).toHaveCount(0);
  await searchBox(page).fill('your demo');
  await editor(page).press('Enter');
  await expectLasting(page, () => expect(page.getByText('Nothing matches')).toBeVisible());
});

test('a Czech typo is fixed on its page in four interactions', async ({ page, server }) => {
  const { send } = await server.signIn();
  await send('PUT', '/api/translations/update', {
    key: 'admin.orders.title',
    languageCode: 'cs',
    text: 'Objednávkz',
  });
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await useCzech(page);
  await page.goto(ORDERS);
  await expect(title(page)).toHaveText('Objednávkz');
  await button(page, /^Uživatelská nabídka/).click();
  const entry = page.getByRole('menuitem', { name: 'Upravit texty na této stránce' });
  await entry.hover();
  expect(scripts.filter((url) => /text-panel|management/.test(url))).toEqual([]);

  await entry.click();
  const panel = page.getByRole('complementary');
  await edit(page, panel, /^Objednávkz/, 'Zakázky');
  await expect(title(page)).toHaveText('Zakázky');
  expect(scripts.filter((url) => /text-panel/.test(url))).not.toEqual([]);

  await expect(panel.getByText('admin.dashboard.daily_usage')).toHaveCount(0);
  await page.locator('a[href="/dashboard"]').first().click();
  await panel.getByRole('searchbox').fill('usage by day');
  await expect(panel.locator('code')).toHaveText(['admin.dashboard.daily_usage']);
  await button(panel, 'Zavřít').click();
  await expect(panel).toHaveCount(0);
});

test('with the translation service down, only the editor says so', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/503/);
  const mend = await fail(page, /\/api\/translations\//);
  await page.goto(TRANSLATIONS);
  await expect(page.getByRole('alert')).toContainText('The server failed');
  await link(menu(page), 'Roles').click();
  await expect(row(page, 'Auditor')).toContainText('View logs');
  await mend();
  await link(menu(page), 'Translations').click();
  await expect(rows(page)).toHaveCount(25);
});

test.describe(() => {
  test.use({ account: 'support' });

  test('those who may not translate are not offered it', async ({ page }) => {
    await page.goto(USERS);
    await button(page, /^User menu/).click();
    await expect(page.getByRole('menuitem')).toHaveText(['Sign out']);
  });
});
