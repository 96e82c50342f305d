import { drawPng } from '../mocks/areas/products/seed/images';
import {
  button,
  card,
  chooseInUserMenu,
  dialog,
  expectLasting,
  field,
  hold,
  menu,
  ORDERS,
  select,
  signInWithPassword,
  title,
  useCzech,
} from './support/helpers';
import { expect, test } from './support/test';

test("a new admin user signs in, and gets their role's menu", async ({ page, allowErrors }) => {
  allowErrors(/404.*remote-by-email/);
  await page.goto('/admin/users');
  await button(page, 'New admin user').click();
  await field(page, 'Email').fill('petra@example.test');
  await field(page, 'First name').fill('Petra');
  await field(page, 'Last name').fill('Poštová');
  await select(page, 'Role').selectOption('Auditor');
  await page.getByLabel('Password', { exact: true }).fill('Dlouhé heslo 7');
  await button(dialog(page), 'Create').click();
  await expect(title(page)).toHaveText('Petra Poštová');

  await chooseInUserMenu(page, 'Sign out');
  await signInWithPassword(page, 'petra', 'Dlouhé heslo 7');
  await expect(menu(page).getByRole('link')).toHaveText(['Dashboard', 'Administration']);
});

test('a Czech typo is fixed on its page, in a panel that loads only when opened', async ({
  page,
  server,
}) => {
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
  await button(panel, /^Objednávkz/).click();
  const editor = field(panel, /: admin\./);
  await editor.fill('Zakázky');
  await editor.press('Enter');
  await expect(title(page)).toHaveText('Zakázky');
  expect(scripts.filter((url) => /text-panel/.test(url))).not.toEqual([]);

  await expect(panel.getByText('admin.dashboard.daily_usage')).toHaveCount(0);
  await page.locator('a[href="/dashboard"]').first().click();
  await panel.getByRole('searchbox').fill('usage by day');
  await expect(panel.locator('code')).toHaveText(['admin.dashboard.daily_usage']);
  await button(panel, 'Zavřít').click();
  await expect(panel).toHaveCount(0);
});

test('several images are uploaded with progress, and the rest refused by name and reason', async ({
  page,
  server,
}) => {
  const png = Buffer.from(drawPng([0, 0, 0], 2));
  const file = (name, buffer) => ({ name, buffer, mimeType: 'image/png' });
  const tiles = page.getByRole('list', { name: 'Images' }).getByRole('listitem');
  await page.goto('/admin/images');
  await expect(tiles).toHaveCount(4);
  const drawn = (type) =>
    page
      .evaluate((mime) => document.createElement('canvas').toDataURL(mime).split(',')[1], type)
      .then((text) => Buffer.from(text, 'base64'));
  const files = [
    file('Léto.png', png),
    file('photo.jpg', await drawn('image/jpeg')),
    file('misnamed.txt', await drawn('image/webp')),
    file('logo.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')),
    file('huge.png', Buffer.concat([png, Buffer.alloc(5 * 1024 * 1024)])),
  ];
  const upload = await hold(page, /products\/images$/, { times: 1 });
  await page.getByLabel('Image files').setInputFiles(files);
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/0 of 5/);
  upload.release();

  await expect(card(page, 'Uploads').getByRole('listitem')).toHaveText([
    'Léto.png Uploaded',
    'photo.jpg Uploaded',
    'misnamed.txt Uploaded',
    'logo.png It is not a PNG, JPEG or WebP image.',
    'huge.png It is larger than 5 MB.',
  ]);
  expect(server.callsTo('uploadProductImage')).toHaveLength(3);
  await expectLasting(page, () =>
    expect(tiles).toContainText([/misnamed.*300 × 150/, /photo/, /Léto0,2 kB · 96 × 96/]),
  );
});
