import { expect, test } from 'vitest';

import { click, press } from '@/testing/actions';
import { server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { ORDERS } from '@/testing/paths';
import { allByRole, button, card, detail, dialog, role, textOf } from '@/testing/queries';
import { address, renderRoute } from '@/testing/render-route';

const OVERDUE = `${ORDERS}?overdue=yes`;

const preview = () => card('Preview');
const heading = () => role('heading', undefined, preview());

test('Space previews a row, the arrows move the preview, and Esc closes it', async () => {
  await renderRoute(OVERDUE);
  const [first, second] = rowLinks();
  await press(' ', first);
  expect(heading()).toHaveText(textOf(first));
  const order = server.findOrder({ number: textOf(first) });
  expect(detail('Email', preview())).toHaveText(order.customer.email);

  await press('{ArrowDown}');
  expect(heading()).toHaveText(textOf(second));
  await press('{Escape}');
  expect(allByRole('region', 'Preview')).toEqual([]);
  expect(second).toHaveFocus();
  expect(address()).toBe(OVERDUE);
});

test('an action runs from the preview, and ↓ goes on after its row has left', async () => {
  await renderRoute(OVERDUE);
  const [first, second] = rowLinks().map(textOf);
  await press(' ', rowLinks()[0]);
  await press('p');
  await click(button('Mark as paid', dialog()));
  expect(server.findOrder({ number: first }).status).toBe('done');
  expect(preview()).toContainText('It is no longer among these rows.');

  await press('{ArrowDown}');
  expect(heading()).toHaveText(second);
});
