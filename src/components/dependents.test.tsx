import { expect, test } from 'vitest';

import { click, rareAction } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { IMPORT, orderPath, projectPath } from '@/testing/paths';
import { allByRole, button, card, detail, dialog } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';
import { groups, toReview, uploadTransfers } from '@/testing/statements';
import { addOrders } from '@/testing/transfers';

const PRODUCTS = '/validation/products';

const openOrderOf = (projectId) =>
  server.sandbox.store
    .all('orders')
    .find(({ project, status }) => project.id === projectId && status === 'waiting-payment');

test('deleting or archiving a project names its open orders and unbilled overlimits', async () => {
  const { store } = server.sandbox;
  const model = { ...store.all('overlimits')[0], projectId: 1, currencyCode: 'CZK' };
  store.replaceAll('overlimits', [
    { ...model, id: 1, amount: 1000.1, state: 'open' },
    { ...model, id: 2, amount: 234.4, state: 'open' },
    { ...model, id: 3, amount: 50, state: 'waived' },
  ]);
  const named = `open orders (${openOrderOf(1).number}); unbilled overlimits (1 234,50 Kč); a tariff until 30. 7. 2026`;
  await renderRoute(projectPath(1));

  await click(await rareAction('Delete'));
  expect(dialog()).toContainText(named);
  expect(dialog()).toContainText('can never be billed');
  await click(button('Cancel', dialog()));
  await click(await rareAction('Archive'));
  expect(dialog()).toContainText(named);
  expect(dialog()).toContainText('The customer can still pay its open orders.');
});

test('a server that lists no dependents still gives the open orders, and says what it lacks', async () => {
  allowErrors(/404/);
  await renderRoute(projectPath(3), { scenario: 'documented' });
  await click(await rareAction('Delete'));
  expect(dialog()).toContainText(
    new RegExp(`open orders \\(.*#${openOrderOf(3).id}.*unused credits`),
  );
  expect(dialog()).toContainText('does not say whether the project has unbilled overlimits');
});

test('the free plan names the projects that need it, and cannot be deleted', async () => {
  const { length } = server.sandbox.store
    .all('projects')
    .filter(({ expiryPolicy }) => expiryPolicy.afterExpiry === 'free');
  await renderRoute(`${PRODUCTS}/web_free`);
  await click(await rareAction('Delete'));
  expect(dialog()).toContainText(`as their renewal or free plan (${length})`);
  expect(button('Delete', dialog())).toBeBlocked();
});

test('deleting a price level names its countries and counts its projects', async () => {
  const { store } = server.sandbox;
  const level = store.all('priceLevels').find(({ countries }) => countries.includes('SK'));
  const { length } = store
    .all('projects')
    .filter((project) => store.find('invoiceProfiles', project.invoiceProfileId)?.country === 'SK');
  await renderRoute(`${PRODUCTS}/pricing-levels/${level.id}`);
  await click(await rareAction('Delete'));
  expect(dialog()).toContainText(`Slovakia; projects priced at it (${length})`);
});

test('paying for a deleted project warns, and its order no longer links to it', async () => {
  const order = openOrderOf(1);
  await (await server.signIn()).send('DELETE', '/api/admin/project/1');
  await renderRoute(orderPath(order));
  const project = detail('Project', card('Customer and project'));
  expect(project).toHaveText(`${order.project.name}Deleted`);
  expect(allByRole('link', undefined, project)).toEqual([]);

  await click(button('Mark as paid'));
  expect(dialog()).toContainText('the customer gets nothing for the money');
});

test('the import sends a payment for an archived or deleted project to review', async () => {
  const transfers = [1, 2, 3].flatMap((id) => addOrders(server, 1, { project: { id, name: 'P' } }));
  const { send } = await server.signIn();
  await send('DELETE', '/api/project/1');
  await send('DELETE', '/api/admin/project/2');
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(transfers);
  expect(groups()).toHaveText(['Exact (1)', 'To review (2)']);
  expect(toReview()).toContainText(['project is archived', 'project is deleted']);

  await click(button('Match: line 5'));
  expect(dialog()).toContainText('serves nothing until it is restored');
});
