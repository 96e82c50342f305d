import { expect, test } from 'vitest';

import { chooseInUserMenu, click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { configure, fail, hold, intercept, requestsTo, rewrite, server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import { all, allByRole, button, byText, link, menu, role, rows, title } from '@/testing/queries';
import { address, reload, renderRoute, visit } from '@/testing/render-route';

test('signed in, addresses lead where they should', async () => {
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
    await renderRoute(from);
    expect(address()).toBe(to);
  }
  await click(link('Return Home'));
  expect(document.title).toBe('Dashboard – Validesk Admin');
});

test('a refused route goes to the dashboard and names what is missing', async () => {
  for (const path of [ORDERS, '/Validation/ORDERS/1']) {
    await renderRoute(path, { account: 'support' });
    expect(address()).toBe('/dashboard');
    expect(byText('It needs the permission: Manage orders.')).toBeVisible();
  }
  expect(allByRole('link', 'Orders', menu())).toHaveLength(0);
  expect([...server.callsTo('listOrders'), ...server.callsTo('getOrder')]).toEqual([]);
});

test('a page that was allowed last time asks for its data beside the user', async () => {
  await renderRoute(ORDERS);
  const before = server.callsTo('listOrders').length;
  const user = hold('/api/auth/verify');
  await reload();
  expect(user.held).toHaveLength(1);
  expect(server.callsTo('listOrders')).toHaveLength(before + 1);
  expect(rows()).toHaveLength(0);

  await user.release();
  expect(rows()).toHaveLength(10);
});

test('development-only entries leave the menu elsewhere, and their routes still work', async () => {
  await renderRoute(ORDERS);
  expect(link('Payments', menu())).toBeVisible();

  configure({ environment: 'production' });
  await visit('/validation/orders/payments');
  expect(title()).toHaveText('Payments');
  expect(allByRole('link', 'Payments', menu())).toHaveLength(0);
});

test('breadcrumbs and the title name the page', async () => {
  await renderRoute(orderPath({ id: 7 }));
  const breadcrumbs = () => role('navigation', 'Breadcrumbs');
  expect(allByRole('listitem', undefined, breadcrumbs())).toHaveText([
    'Home',
    'Orders',
    'Order OBJ-100007',
  ]);
  expect(document.title).toBe('Order OBJ-100007 – Validesk Admin');
  await click(link('Orders', breadcrumbs()));
  expect(address()).toBe(ORDERS);
});

test('choosing Czech sets the cookie and reloads in Czech', async () => {
  await renderRoute(ORDERS);
  expect(document.documentElement).toHaveAttribute('lang', 'en');
  await chooseInUserMenu('Čeština');
  expect(document.title).toBe('Objednávky – Validesk Admin');
  expect(document.documentElement).toHaveAttribute('lang', 'cs');
  expect(document.cookie).toBe('language=cs');
});

test('the libraries’ own labels are Czech too', async () => {
  const labels = () =>
    all('[aria-label], [aria-roledescription]')
      .flatMap((element) =>
        ['aria-label', 'aria-roledescription'].map((name) => element.getAttribute(name)),
      )
      .join('\n');
  document.cookie = 'language=cs; path=/';
  await renderRoute(orderPath({ id: 1 }));
  await click(all('[title=Zkopírovat]')[0]);
  await click(link('Přehled'));
  await click(allByRole('button', 'Otevřít kalendář')[0]);
  expect(button('Předchozí měsíc')).toBeVisible();
  expect(role('region', 'Oznámení')).toBeInTheDocument();
  expect(labels()).not.toMatch(
    /calendar|picker|month|year|choose|select|switch|close|dismiss|notif/i,
  );
});

test('the translation service overlays the shipped texts, as text', async () => {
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
  await renderRoute(ORDERS);
  expect(title()).toHaveText('<i>Sales</i>');
  expect(link('All orders', menu())).toBeVisible();
  expect(server.callsTo('listTranslations')[0].url.searchParams.getAll('filters')).toEqual([
    'config',
    'admin',
    'app.product',
    'app.global',
  ]);
});

test('the console works while the translation service is down or silent', async () => {
  allowErrors(/translations/);
  for (const breakService of [fail, hold]) {
    breakService(/\/translations\//);
    await renderRoute(ORDERS);
    expect(title()).toHaveText('Orders');
  }
});

test('the config names the brand, the area and the filter style', async () => {
  allowErrors(/404.*statistics\/checks\//);
  configure({ brand: 'Ověřovna', area: 'checks', filterStyle: 'underscore' });
  rewrite('/api/auth/verify', (user) => ({ ...user, capabilities: ['checks.orders'] }));

  await renderRoute('/checks/orders/list?status=done');
  expect(document.title).toBe('Orders – Ověřovna Admin');
  expect(rowLinks()[0]).toHaveAttribute('href', expect.stringMatching(/^\/checks\/orders\/\d+$/));
  expect(
    server.callsTo('listOrders').some(({ url }) => url.search.includes('filter_status=done')),
  ).toBe(true);

  await click(link('Dashboard', menu()));
  expect(requestsTo(/\/statistics\/checks\/requests-stats\//)).not.toEqual([]);
  await visit(ORDERS);
  expect(address()).toBe('/error/404');
});

test('a bad config gets a page that names the field', async () => {
  configure({ timeZone: 'Prague', apiURL: '/api' });
  await renderRoute('/dashboard');
  expect(allByRole('alert')).toHaveText([
    'timeZoneIt must be a time zone, such as Europe/Prague.',
    'apiURLThe console has no such setting.',
  ]);

  intercept('/config.json', () => new Response('<!doctype html>'));
  await reload();
  expect(role('main')).toContainText('is not a JSON object');
});
