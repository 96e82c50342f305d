import { addOrders } from '@/testing/transfers';

import {
  button,
  card,
  dialog,
  download,
  IMPORT,
  link,
  ORDERS,
  pdfText,
  rows,
  searchBox,
  signInWithPassword,
} from '../support/helpers';
import { waitingOrder } from '../support/orders';
import { expectGroups, toReview, uploadTransfers } from '../support/statements';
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
