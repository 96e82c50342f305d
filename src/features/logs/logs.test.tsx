import { expect, test } from 'vitest';

import { choose, click, fill, pick } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  column,
  dialog,
  hasText,
  link,
  menu,
  role,
  row,
  rows,
  searchBox,
  select,
  views,
} from '@/testing/queries';
import { address, renderRoute, visit } from '@/testing/render-route';

const LOGS = '/admin/logs';

test('the log says who deleted a project, from the menu and from its old address', async () => {
  allowErrors(/404/);
  const { name } = server.sandbox.store.get('projects', 4);
  await (await server.signIn('support')).send('DELETE', '/api/admin/project/4');
  await renderRoute('/dashboard');
  await click(link('Administration', menu()));
  await click(link('Logs', menu()));
  await click(link(/^Deleted projects/, views()));
  expect(rows()).toHaveLength(2);
  expect(row(name)).toContainText('Tomáš Veselý');
  expect(all('tbody a')).toHaveLength(0);

  await visit(projectPath(4));
  await click(link('Who deleted it?', dialog()));
  expect(rows()).toHaveText([/Tomáš Veselý.*Project deleted/]);
});

test('a change shows before and after, and links to its record by the name it had then', async () => {
  const { send } = await server.signIn();
  const level = { ...(await send('GET', '/api/admin/price-levels/2')).body, version: undefined };
  await send('PUT', '/api/admin/price-levels/2', { ...level, currencySign: 'EUR' });
  await send('PUT', '/api/admin/price-levels/2', {
    ...level,
    currencySign: 'EUR',
    name: '<b>Tatry</b>',
  });
  await renderRoute(`${LOGS}?type=updatePriceLevel`);
  expect(all('tbody a')).toHaveText(['<b>Tatry</b>', 'Slovensko']);

  await click(button('Show', row('Slovensko')));
  expect(role('list', 'Changes')).toHaveText('currencySign: € → EUR');
  await click(all('summary').find((each) => hasText(each, 'input')));
  expect(byText('currencyCode: "EUR"')).not.toBeVisible();
  await click(link('Slovensko'));
  expect(address()).toBe('/validation/products/pricing-levels/2');
});

test('an auditor filters, searches and sorts the log', async () => {
  await renderRoute('/admin', { account: 'auditor' });
  await click(button('Filter'));
  await pick(select('Initiator'), 'vesely', /Tomáš Veselý/);
  await choose(select('Type'), 'Project archived');
  await choose(select('Severity'), 'Info');
  await choose(select('Success'), 'Yes');
  await choose(select('Date'), 'Last 30 days');
  await click(button('Apply'));
  expect(
    server
      .callsTo('listLogs')
      .map(({ url }) => decodeURIComponent(url.search))
      .join(),
  ).toMatch(
    /type\]=archiveProject&filter\[severity\]=info&filter\[success\]=true&filter\[initiatorId\]=2&filter\[dateFrom\]=2026-06-20T22/,
  );

  await click(button('Clear all'));
  await fill(searchBox(), '198.51.100.7');
  expect(rows()).toHaveLength(1);
  expect(role('img', undefined, rows()[0])).toHaveAccessibleName('Failed');
  await fill(searchBox(), '');
  expect(rows()).toHaveLength(10);
  await click(button('Type'));
  expect(column('Type')[0]).toHaveText('Project archived');
});

test('an open entry stays open through a sort, and names each price that changed', async () => {
  await (
    await server.signIn()
  ).send('PATCH', '/api/admin/prices', {
    changes: [
      { levelId: 2, productId: 1, price: 16 },
      { levelId: 2, productId: 3, price: 40 },
    ],
  });
  const { store } = server.sandbox;
  store.replaceAll('logs', store.all('logs').slice(-5));
  await renderRoute(LOGS);
  await click(button('Show', row('Prices changed')));
  await click(button('Date'));
  expect(rows()[0]).not.toContainText('Prices changed');
  expect(allByRole('listitem', undefined, row('Prices changed').nextElementSibling)).toHaveText([
    'Web Start · Slovensko price: 15.6 → 16',
    'Web Standard · Slovensko price: 39.6 → 40',
  ]);
  expect(all('tbody button[aria-expanded=true]')).toHaveLength(1);
});

test('messages are Czech in Czech, and a device is a browser and a system', async () => {
  const { send } = await server.signIn();
  await send('PATCH', `/api/mark-order-as-canceled/${server.findOrder({ status: 'done' }).id}`);
  document.cookie = 'language=cs; path=/';
  await renderRoute(`${LOGS}?success=no`);
  expect(column('Zpráva')).toContainText(['Zamítnuto: Tato objednávka', 'Zamítnuto']);
  expect(column('Zařízení')[1]).toHaveText('198.51.100.7Firefox 140, Windows');

  await visit(`${LOGS}?type=deleteProject`);
  expect(column('Zpráva')).toContainText(['Smazání projektu']);
});

test('a message without a code shows as the server wrote it', async () => {
  allowErrors(/404/);
  await renderRoute(`${LOGS}?search=deleteProject`, { scenario: 'documented' });
  expect(column('Message')).toContainText(['Delete a project']);
});
