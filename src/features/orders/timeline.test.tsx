import { expect, test } from 'vitest';

import { click, fill, rareAction } from '@/testing/actions';
import { server } from '@/testing/network';
import { orderPath, ORDERS } from '@/testing/paths';
import { allByRole, button, card, dialog, field, row } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

const steps = () => allByRole('listitem', undefined, card('Timeline'));

const overdueOrder = () =>
  server.sandbox.store.update(
    'orders',
    server.findOrder({ status: 'waiting-payment', priceWithoutVat: 990 }).id,
    {
      createdAt: '2026-07-01T08:00:00.000Z',
      dueAt: '2026-07-15T21:59:59.000Z',
      remindedAt: '2026-07-17T08:00:00.000Z',
    },
  );

test('an overdue row shows its days late and the last reminder', async () => {
  const { number } = overdueOrder();
  await renderRoute(`${ORDERS}?search=${number}`);
  expect(row(number)).toContainText(/5 days late.*Reminded 17\. 7\. 2026/);
});

test("an order's timeline follows it from creation to a refund", async () => {
  await renderRoute(orderPath(overdueOrder()));
  expect(steps()).toContainText(['Created', 'Last reminded', /Payment due.*Overdue/]);

  await click(button('Mark as paid'));
  await click(button('Mark as paid', dialog()));
  await click(await rareAction('Refund'));
  await fill(field('Reason'), 'Bought twice');
  await fill(field('Account number or IBAN'), '19-2000145399/0800');
  await click(button('Refund', dialog()));
  expect(steps()).toContainText([
    'Created',
    'Last reminded',
    /Paid.*1 197,90 Kč/,
    'Invoiced',
    /Refunded.*1 197,90 Kč.*Bought twice/,
  ]);
});
