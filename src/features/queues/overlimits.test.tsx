import { expect, test } from 'vitest';

import { check, click } from '@/testing/actions';
import { server } from '@/testing/network';
import { PROJECTS } from '@/testing/paths';
import { button, dialog, rowChecks, rows } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

/** Three services of one project's period, and above them one of another project. */
async function openQueue() {
  const { store } = server.sandbox;
  const base = {
    ...store.get('overlimits', 1),
    currencyCode: 'CZK',
    currencySign: 'Kč',
    state: 'open',
  };
  store.replaceAll('overlimits', [
    { ...base, id: 1, projectId: 1, serviceCode: 'address', amount: 100 },
    { ...base, id: 2, projectId: 1, serviceCode: 'email', amount: 20 },
    { ...base, id: 3, projectId: 1, serviceCode: 'phone', amount: 3 },
    { ...base, id: 4, projectId: 2, serviceCode: 'address', amount: 4000 },
  ]);
  await renderRoute(`${PROJECTS}/overlimits`);
}

test('billing one row says that it bills the whole period, and for how much', async () => {
  await openQueue();
  await click(button(/^Bill/, rows()[1]));
  expect(dialog()).toContainText(/all open overlimits of .*: 123\sKč without VAT/);
});

test('a selection makes one proforma for each period, and no row fails', async () => {
  await openQueue();
  for (const index of [0, 1, 2]) await check(rowChecks()[index]);
  await click(button('Bill'));
  expect(dialog()).toContainText(/Proformas: 2\. Total: 4\s123\sKč/);
  await click(button('Bill (3)', dialog()));

  expect(dialog()).toContainText('Done: 3');
  expect(server.callsTo('billOverlimit').map(({ status }) => status)).toEqual([204, 204]);
  const totals = server.sandbox.store
    .all('orders')
    .slice(-2)
    .map((order) => order.priceWithoutVat);
  expect(totals.sort((a, b) => a - b)).toEqual([123, 4000]);
});
