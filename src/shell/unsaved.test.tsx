import { expect, test } from 'vitest';

import { click, fill, press, rareAction } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { openWaitingOrder, question, rowLinks } from '@/testing/orders';
import { ORDERS } from '@/testing/paths';
import { allByRole, button, field, link, menu, role, title, toasts } from '@/testing/queries';
import { address, goBack, renderRoute } from '@/testing/render-route';

test('Escape asks before it drops a dialog’s input', async () => {
  await openWaitingOrder();
  await click(button('Mark as paid'));
  expect(field('Date of payment')).toHaveFocus();
  await fill(field(/Amount received/), '5');
  await press('{Escape}');
  await click(button('Cancel', question()));
  expect(field(/Amount received/)).toHaveFocus();
  expect(field(/Amount received/)).toHaveValue('5');

  await press('{Escape}');
  await click(button('Discard', question()));
  expect(allByRole('dialog')).toHaveLength(0);
  await click(link('Dashboard', menu()));
  expect(address()).toBe('/dashboard');
});

test('leaving during a write asks, and its failure is still told', async () => {
  allowErrors(/503/);
  await renderRoute(`${ORDERS}?status=new`);
  await click(rowLinks()[0]);
  server.switch('cancelOrder', 503);
  const cancel = hold(/mark-order-as-canceled/);
  await click(await rareAction('Cancel order'));
  await click(button('Cancel order', role('alertdialog')));
  expect(cancel.held).not.toEqual([]);

  await goBack();
  await click(button('Leave page', question()));
  expect(title()).toHaveText('Orders');
  await cancel.release();
  expect(toasts()).toContain('Not saved');
});
