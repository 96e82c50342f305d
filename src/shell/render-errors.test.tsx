import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { rewrite, server } from '@/testing/network';
import { orderPath, ORDERS } from '@/testing/paths';
import { button, card, detail, role, rows, searchBox } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

test('a render error stays inside its card', async () => {
  allowErrors(/TypeError/);
  const recover = rewrite('/api/orders/1', (order) => ({ ...order, lines: [null] }));
  await renderRoute(orderPath({ id: 1 }));
  expect(role('alert', undefined, card('Items'))).toContainText('did not expect');
  expect(detail('Company ID')).toHaveText(/\d{8}/);

  recover();
  await click(button('Retry'));
  expect(rows(card('Items'))).toHaveLength(1);
});

test('a list’s render error goes with the rows that caused it', async () => {
  allowErrors(/TypeError/);
  rewrite(/orders\?limit=10&offset=0$/, (list) => ({
    ...list,
    data: [{ ...server.findOrder({}), lines: [null] }],
  }));
  await renderRoute(ORDERS);
  expect(role('alert')).toContainText('did not expect');
  await fill(searchBox(), 'kovac');
  expect(rows()[0]).toContainText('Kováč');
});
