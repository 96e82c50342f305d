import { expect, test } from 'vitest';

import { choose, click, fill } from '@/testing/actions';
import { server } from '@/testing/network';
import { IMPORT } from '@/testing/paths';
import {
  allByRole,
  allByText,
  button,
  card,
  dialog,
  dialogs,
  role,
  rows,
  select,
} from '@/testing/queries';
import { reload, renderRoute } from '@/testing/render-route';
import { groups, toReview, uploadStatement, uploadTransfers } from '@/testing/statements';
import { addOrders } from '@/testing/transfers';

test('an exception takes two clicks, names the difference and records the real amount', async () => {
  const [short, lost] = addOrders(server, 2);
  const transfers = [
    { ...short, minorAmount: 99_000 },
    { ...lost, symbol: undefined, minorAmount: 119_801, name: '<b>Dvořák</b>' },
  ];
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(transfers);
  expect(toReview()).toContainText([short.order.number, '<b>Dvořák</b>']);

  await click(button('Match: line 5'));
  await click(role('switch', 'Write off the rest'));
  await click(button('Accept 207,90 Kč less', dialog()));
  expect(groups()).toHaveText(['Exact (0)', 'To review (1)', 'Already imported (1)']);

  await click(button('Skip: line 6'));
  expect(rows(card('Ignored'))).toContainText(['Skipped by you']);
  await click(button('Review again: line 6'));
  await click(button('Match: line 6'));
  await click(button('Mark as paid', dialog()));
  expect(dialog()).toContainText('Choose an open order');
  await fill(select('Order', dialog()), lost.order.number);
  await click(role('option', new RegExp(`^${lost.order.number}`)));
  await click(role('switch', 'Leave the surplus on the order'));
  await click(button('Accept 0,11 Kč more', dialog()));
  expect(dialogs()).toHaveLength(0);
  expect(server.bodiesOf('markPaymentAsPaid')).toMatchObject([
    { orderId: short.order.id, amount: 990, bankReference: short.id },
    { orderId: lost.order.id, amount: 1198.01, bankReference: lost.id },
  ]);

  await uploadTransfers(transfers);
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (2)']);
});

test('unknown columns are asked about once, and the currency is asked for', async () => {
  const [{ symbol }] = addOrders(server, 1);
  const file = `Kdy;Kolik;Značka\n17.7.2026;1 197,90;${symbol}\nvčera;5;1`;
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadStatement(file);
  await choose(select('Date'), 'kdy');
  await click(button('Use these columns'));
  expect(allByText('Choose a column')).toHaveLength(1);
  await choose(select('Amount'), 'kolik');
  await choose(select('Variable symbol'), 'znacka');
  await click(button('Use these columns'));
  expect(groups()).toHaveText(['Exact (1)', 'To review (0)']);

  await reload();
  await uploadStatement(file);
  expect(allByRole('cell', undefined, card('Unreadable'))).toHaveText([
    '3',
    '“včera” is not a date.',
  ]);
  await choose(select('Currency'), 'EUR');
  expect(toReview()).toContainText(['Other currency: the order is in CZK.']);
});
