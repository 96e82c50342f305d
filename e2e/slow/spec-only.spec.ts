import { addOrders, expectGroups, IMPORT, toReview, uploadTransfers } from '../import-support';
import {
  button,
  card,
  configure,
  customerPath,
  dialog,
  download,
  expectSettled,
  field,
  link,
  menu,
  orderPath,
  ORDERS,
  pdfText,
  rewrite,
  rows,
  searchBox,
  signInWithPassword,
} from '../support/helpers';
import { waitingOrder } from '../support/orders';
import { expect as expectSoon, test } from '../support/test';

/** The terse server gives its 1,500 orders 25 at a time. */
const expect = expectSoon.configure({ timeout: 120_000 });

test.beforeEach(({ allowErrors }) => allowErrors(/status of 40[04]/));

for (const scenario of ['documented', 'terse'] as const) {
  test.describe(scenario, () => {
    test.use({ scenario, account: null });

    test('an order is found, paid and invoiced, and a statement pays two more', async ({
      page,
      server,
    }) => {
      const { store } = server.sandbox;
      const order = waitingOrder(server);
      const transfers = [1, 2, 3].map((index) => {
        const symbol = `800000${index}`;
        return { ...addOrders(server, 1, { proformaNumber: `ZF${symbol}` })[0], symbol };
      });
      transfers[2].minorAmount = 99_000;

      await page.goto(ORDERS);
      await signInWithPassword(page, 'billing');
      await searchBox(page).fill(order.proformaNumber);
      await expect(rows(page)).toHaveCount(1);
      await expect(rows(page)).toContainText(order.lines[0].productCode);
      await link(page, `#${order.id}`).click();
      await button(page, 'Mark as paid').click();
      await button(dialog(page), 'Mark as paid').click();
      const invoice = await download(page, button(card(page, 'Documents'), 'Download invoice'));
      expect(await pdfText(invoice)).toContain(store.get('orders', order.id).invoiceNumber);
      expect(server.bodiesOf('markPaymentAsPaid')).toEqual([
        { orderId: order.id, hash: order.payments.at(-1).hash },
      ]);

      await page.goto(IMPORT);
      await uploadTransfers(page, transfers);
      await expect(toReview(page)).toContainText('which is the VAT');
      await expectGroups(page, 'Exact (2)', 'To review (1)');
      await expect(page.getByText('the price without VAT plus 21 %')).toBeVisible();
      await button(page, 'Confirm 2 payments').click();
      await expect(page.getByText('2 orders were marked as paid.')).toBeVisible();
      expect(transfers.map(({ order }) => store.get('orders', order.id).status)).toEqual([
        'done',
        'done',
        'waiting-payment',
      ]);
    });
  });
}

test.describe(() => {
  test.use({ scenario: 'documented' });

  test('what cannot be filtered, counted or saved is not offered', async ({ page, server }) => {
    const unseen = server.sandbox.store.all('orders').filter(({ seen }) => !seen).length;
    await page.goto('/dashboard');
    await expect(page.getByRole('link', { name: /Unseen orders/ })).toHaveText(
      `${unseen} Unseen orders`,
    );
    await expectSettled(page);
    await expect(page.getByText('Overdue proformas')).toBeHidden();
    await expect(page.getByText('Some counts are left out')).toBeVisible();

    await page.goto(customerPath(1, 'orders'));
    await expect(page.getByText('This server cannot filter the list by customer')).toBeVisible();
    await expect(rows(page)).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Export', disabled: false })).toHaveCount(0);

    await page.goto(customerPath(1, 'settings'));
    await expect(page.getByText('blocking is not offered')).toBeVisible();
    await expect(button(page, /^Block/)).toHaveCount(0);
  });

  test('without a hash in the order, the form asks for it', async ({ page, server }) => {
    const order = waitingOrder(server);
    await rewrite(page, `/api/orders/${order.id}`, (sent) => ({ ...sent, hash: undefined }));
    await page.goto(orderPath(order));
    await button(page, 'Mark as paid').click();
    await field(page, 'Payment hash').fill(order.payments.at(-1).hash);
    await button(dialog(page), 'Mark as paid').click();
    await expect(dialog(page)).toBeHidden();
    expect(server.sandbox.store.get('orders', order.id).status).toBe('done');
  });

  test('the menu leaves out what is lacking, remembers it, and rechecks', async ({
    page,
    server,
  }) => {
    const communication = menu(page).getByText('Communication');
    await configure(page, { serverVersion: 'unchanged' });
    await page.goto('/dashboard');
    await expect(button(page, 'Recheck the server')).toBeVisible();
    await expect(communication).toBeHidden();

    await server.sandbox.switchScenario('default');
    await page.reload();
    await expectSettled(page);
    await expect(menu(page).getByText('Orders', { exact: true })).toBeVisible();
    await expect(communication).toBeHidden();

    await button(page, 'Recheck the server').click();
    await expect(communication).toBeVisible();
    await expect(page.getByText('Overdue proformas')).toBeVisible();
    await expect(button(page, 'Recheck the server')).toBeHidden();
  });
});

test('what config.json says is lacking is never asked for', async ({ page, server }) => {
  await configure(page, { lacks: ['listEmails', 'listSms', 'listOrders.search'] });
  const { number } = waitingOrder(server);
  await page.goto(`${ORDERS}?search=${number}`);
  await expect(rows(page)).toHaveText([new RegExp(number)]);
  await expect(menu(page).getByText('Communication')).toBeHidden();
  expect(server.callsTo('listEmails')).toEqual([]);
  expect(server.callsTo('listOrders').filter(({ url }) => url.searchParams.has('search'))).toEqual(
    [],
  );
});
