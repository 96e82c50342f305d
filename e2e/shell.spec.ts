import {
  button,
  chooseInUserMenu,
  configure,
  expectSettled,
  fail,
  hold,
  link,
  menu,
  orderPath,
  ORDERS,
  rewrite,
  rows,
  title,
  useCzech,
} from './support/helpers';
import { expect, test } from './support/test';

test('signed in, addresses lead where they should', async ({ page }) => {
  const redirects = {
    '/': '/dashboard',
    '/auth': '/dashboard',
    '/auth/login': '/dashboard',
    '/validation/orders': ORDERS,
    '/validation/nowhere': '/error/404',
    '/validation/orders/1/more': '/error/404',
    '/nowhere': '/error/404',
  };
  for (const [from, to] of Object.entries(redirects)) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
  }
  await link(page, 'Return Home').click();
  await expect(page).toHaveTitle('Dashboard – Validesk Admin');
});

test.describe(() => {
  test.use({ account: 'support' });

  test('a refused route goes to the dashboard and names what is missing', async ({
    page,
    server,
  }) => {
    for (const path of [ORDERS, '/Validation/ORDERS/1']) {
      await page.goto(path);
      await expect(page).toHaveURL('/dashboard');
      await expect(page.getByText('It needs the permission: Manage orders.')).toBeVisible();
    }
    await expect(link(menu(page), 'Orders')).toBeHidden();
    expect([...server.callsTo('listOrders'), ...server.callsTo('getOrder')]).toEqual([]);
  });
});

test('development-only entries leave the menu elsewhere, and their routes still work', async ({
  page,
}) => {
  await page.goto(ORDERS);
  await expect(link(menu(page), 'Payments')).toBeVisible();

  await configure(page, { environment: 'production' });
  await page.goto('/validation/orders/payments');
  await expect(title(page)).toHaveText('Payments');
  await expect(link(menu(page), 'Payments')).toBeHidden();
});

test('the sidebar is 225 px wide, collapses, and remembers it', async ({ page }) => {
  await page.goto('/dashboard');
  await expect(menu(page)).toHaveCSS('width', '225px');
  await button(page, 'Collapse the menu').click();
  await page.reload();
  await expect(menu(page)).toHaveCSS('width', '56px');
  await link(menu(page), 'Orders').click();
  await expect(page).toHaveURL(ORDERS);
});

test('on a phone the sidebar is a drawer, and the page works after it closes with the route', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('/dashboard');
  await button(page, 'Open the menu').click();
  await expect(page.getByRole('dialog')).toHaveCSS('width', '225px');
  await link(menu(page), 'Orders').click();
  await expect(rows(page)).toHaveCount(10);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.mouse.wheel(0, 400);
  await button(page, 'Scroll to top').click();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
  await expect(button(page, 'Scroll to top')).toBeHidden();
});

test('breadcrumbs and the title name the page', async ({ page }) => {
  await page.goto(orderPath({ id: 7 }));
  const breadcrumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  await expect(breadcrumbs.getByRole('listitem')).toHaveText([
    'Home',
    'Orders',
    'Order OBJ-100007',
  ]);
  await expect(page).toHaveTitle('Order OBJ-100007 – Validesk Admin');
  await link(breadcrumbs, 'Orders').click();
  await expect(page).toHaveURL(ORDERS);
});

test('the user menu says who is signed in, and works by keyboard', async ({ page }) => {
  await page.goto('/dashboard');
  await button(page, /^User menu/).press('Enter');
  await expect(page.getByRole('menu')).toContainText(
    'Alena KrálováAdministratoradmin@example.test',
  );
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, /^User menu/)).toBeFocused();
});

test('the theme follows the system until one is chosen, and is set before the first paint', async ({
  page,
}) => {
  const html = page.locator('html');
  await page.goto(ORDERS);
  await expectSettled(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(html).toHaveCSS('color-scheme', 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(html).toHaveCSS('color-scheme', 'light');

  await chooseInUserMenu(page, 'Dark');
  await expect(html).toHaveCSS('color-scheme', 'dark');
  const code = await hold(page, /assets\/.*\.js/);
  await page.reload({ waitUntil: 'commit' });
  await expect(html).toHaveCSS('background-color', 'rgb(15, 16, 18)');
  code.release();
  await expectSettled(page);
  await expect(html).toHaveCSS('background-color', 'rgb(15, 16, 18)');
});

test('choosing Czech sets the cookie and reloads in Czech', async ({ page, context }) => {
  await page.goto(ORDERS);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await chooseInUserMenu(page, 'Čeština');
  await expect(page).toHaveTitle('Objednávky – Validesk Admin');
  await expect(page.locator('html')).toHaveAttribute('lang', 'cs');
  expect(await context.cookies()).toMatchObject([{ name: 'language', value: 'cs' }]);
});

test('the libraries’ own labels are Czech too', async ({ page }) => {
  const labels = () =>
    page
      .locator('[aria-label], [aria-roledescription]')
      .evaluateAll((elements) =>
        elements.map((element) => `${element.ariaLabel} ${element.ariaRoleDescription}`).join('\n'),
      );
  await useCzech(page);
  await page.goto(orderPath({ id: 1 }));
  await page.getByTitle('Zkopírovat').first().click();
  await link(page, 'Přehled').click();
  await button(page, 'Otevřít kalendář').first().click();
  await expect(button(page, 'Předchozí měsíc')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Oznámení' })).toBeAttached();
  expect(await labels()).not.toMatch(
    /calendar|picker|month|year|choose|select|switch|close|dismiss|notif/i,
  );
});

test('the translation service overlays the shipped texts, as text', async ({ page, server }) => {
  const { send } = await server.signIn();
  await send('PUT', '/api/translations/update', {
    key: 'admin.orders.title',
    languageCode: 'en',
    text: '<i>Sales</i>',
  });
  await send('PUT', '/api/translations/update', {
    key: 'admin.orders.all',
    languageCode: 'cs',
    text: 'Vše',
  });
  await page.goto(ORDERS);
  await expect(title(page)).toHaveText('<i>Sales</i>');
  await expect(link(menu(page), 'All orders')).toBeVisible();
  expect(server.callsTo('listTranslations')[0].url.searchParams.getAll('filters')).toEqual([
    'config',
    'admin',
    'app.product',
    'app.global',
  ]);
});

test('the console works while the translation service is down or silent', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/translations/);
  for (const breakService of [fail, hold]) {
    await breakService(page, /\/translations\//);
    await page.goto(ORDERS);
    await expect(title(page)).toHaveText('Orders');
  }
});

test('the config names the brand, the area and the filter style', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/404.*statistics\/checks\//);
  await configure(page, { brand: 'Ověřovna', area: 'checks', filterStyle: 'underscore' });
  await rewrite(page, '/api/auth/verify', (user) => ({ ...user, capabilities: ['checks.orders'] }));

  await page.goto('/checks/orders/list?status=done');
  await expect(page).toHaveTitle('Orders – Ověřovna Admin');
  await expect(rows(page).first().getByRole('link').first()).toHaveAttribute(
    'href',
    /^\/checks\/orders\/\d+$/,
  );
  expect(
    server.callsTo('listOrders').some(({ url }) => url.search.includes('filter_status=done')),
  ).toBe(true);

  await Promise.all([
    page.waitForRequest(/\/statistics\/checks\/requests-stats\//),
    link(menu(page), 'Dashboard').click(),
  ]);
  await page.goto(ORDERS);
  await expect(page).toHaveURL('/error/404');
});

test('a bad config gets a page that names the field', async ({ page }) => {
  await configure(page, { timeZone: 'Prague', apiURL: '/api' });
  await page.goto('/dashboard');
  await expect(page.getByRole('alert')).toHaveText([
    'timeZoneIt must be a time zone, such as Europe/Prague.',
    'apiURLThe console has no such setting.',
  ]);

  await page.route('/config.json', (route) => route.fulfill({ body: '<!doctype html>' }));
  await page.reload();
  await expect(page.getByRole('main')).toContainText('is not a JSON object');
});
