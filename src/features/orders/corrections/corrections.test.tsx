import { expect, test } from 'vitest';

import { check, click, fill, pick, rareAction } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { orderPath } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  detail,
  dialog,
  field,
  main,
  role,
  select,
} from '@/testing/queries';
import { expectLasting, renderRoute } from '@/testing/render-route';
import { addOrders } from '@/testing/transfers';

const saved = ({ id }) => server.sandbox.store.get('orders', id);

async function pay(amount, label = 'Record part payment') {
  await click(button('Mark as paid'));
  await fill(field(/^Amount received/), amount);
  await click(button(label, dialog()));
}

async function openPaidOrder() {
  const [{ order }, other] = addOrders(server, 2);
  await renderRoute(orderPath(order), { account: 'billing' });
  await pay('1197,90', 'Mark as paid');
  return { order, other: other.order };
}

test('an order shows what remains, and is paid when its parts add up', async () => {
  const [{ order }] = addOrders(server, 1);
  await renderRoute(orderPath(order), { account: 'billing' });
  await pay('600');
  await expectLasting(() => {
    expect([detail('Received'), detail('Remaining')]).toHaveText(['600 Kč', '597,90 Kč']);
    expect(detail('Amount', card('Bank transfer'))).toHaveText('597,90 Kč');
  });

  await click(button('Mark as paid'));
  await click(button('Mark as paid', dialog()));
  expect(saved(order)).toMatchObject({
    status: 'done',
    payments: [{ amount: 600 }, { amount: 597.9 }],
  });
});

test('a part payment that is sent again after a lost answer counts once', async () => {
  allowErrors(/No answer/);
  const [{ order }] = addOrders(server, 1);
  await renderRoute(orderPath(order));
  server.switch('findWrite', 'lost');
  server.switch('recordPayment', 'lost');
  await pay('500');
  expect(dialog()).toContainText('Not confirmed');
  server.sandbox.switches.clear();
  await click(button('Record part payment'));
  expect(detail('Received')).toHaveText('500 Kč');
});

test('the rest of a partly paid order is written off', async () => {
  const [{ order }] = addOrders(server, 1);
  await renderRoute(orderPath(order));
  await pay('1190');
  await click(await rareAction('Write off the rest'));
  expect(dialog()).toContainText('The missing 7,90 Kč');
  await fill(field('Reason'), 'Bank fee');
  await click(button('Write off the rest', dialog()));
  expect([saved(order).status, detail('Written off').textContent]).toEqual([
    'done',
    '7,90\u00a0Kč',
  ]);
});

test('a refund checks its amount and account, and gives a credit note', async () => {
  const { order } = await openPaidOrder();
  await click(await rareAction('Refund'));
  await fill(field(/^Amount with VAT/), '1200');
  await fill(field('Reason'), 'Outage');
  await fill(field('Account number or IBAN'), '19-2000145398/0800');
  await click(button('Refund', dialog()));
  expect(dialog()).toContainText(/more than is left to refund.*Check each digit/);

  await fill(field(/^Amount with VAT/), '121');
  await fill(field('Account number or IBAN'), '19-2000145399/0800');
  await check(role('switch', /^End the tariffs/));
  await click(button('Refund', dialog()));
  expect(server.bodiesOf('refundOrder')).toEqual([
    { amount: 121, reason: 'Outage', iban: 'CZ6508000000192000145399', endsGrants: true },
  ]);
  expect([detail('Refunded'), detail('Credit note')]).toHaveText(['121 Kč', 'D202600002']);
  expect(detail('Invoice')).toHaveText(saved(order).invoiceNumber);
  expect(await rareAction('Correct the invoice')).toBeBlocked();
});

test('wrong billing details give a credit note and a new invoice', async () => {
  const { order } = await openPaidOrder();
  const { invoiceNumber } = saved(order);
  await click(await rareAction('Correct the invoice'));
  await fill(field('City'), 'Zlín');
  await fill(field('Reason'), 'Moved');
  await click(button('Issue both documents'));
  expect([detail('Credited invoice'), detail('Credit note'), detail('Invoice')]).toHaveText([
    invoiceNumber,
    'D202600002',
    String(Number(invoiceNumber) + 1),
  ]);
  expect(card('Billing details')).toContainText('Zlín');
});

test('a wrong match is moved to the right order', async () => {
  const { order, other } = await openPaidOrder();
  await click(button(/^Move: /));
  expect(dialog()).toContainText('This order is then unpaid again');
  await pick(select('The right order'), other.number, new RegExp(other.number));
  await fill(field('Reason'), 'Wrong symbol');
  await click(button('Move', dialog()));
  expect([saved(order).status, saved(other).status]).toEqual(['waiting-payment', 'done']);
  expect(main()).toContainText('Credit note');
});

test('an open order in euros has an EPC code', async () => {
  await renderRoute(
    orderPath(server.findOrder({ status: 'waiting-payment', currencyCode: 'EUR' })),
  );
  expect(role('img', 'EPC QR code')).toBeVisible();
});

test('a server without refunds offers none', async () => {
  allowErrors(/404/);
  await renderRoute(orderPath(server.findOrder({ status: 'done' })), { scenario: 'documented' });
  expect(card('Documents')).toBeVisible();
  expect(allByRole('button', /^(Refund|Correct the invoice|Move)/)).toEqual([]);
});
