import { readFileSync } from 'node:fs';

import { TEST_NOW } from '../../mocks/testing';
import { ORDERS } from '../support/helpers';
import { startFirefox, startWebKit } from '../support/other-browsers';
import { test } from '../support/programs';
import { expect } from '../support/test';

/** Puts the open page on the sandbox's day, which refuses a payment dated later. */
const FIX_DATE = `{ const process = { env: { FIXED_DATE: '${TEST_NOW.toISOString()}' } };
  ${readFileSync(new URL('../support/fixed-date.js', import.meta.url), 'utf8')}; void 0 }`;

const button = (name: string) => `//button[normalize-space() = "${name}"]`;

for (const [name, startBrowser] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`in ${name}, an order is found and marked as paid`, async ({ server, start, folder }) => {
    const order = server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK' });
    const browser = await startBrowser({ start, folder });
    try {
      await browser.open(server.url + ORDERS);
      await browser.run(FIX_DATE);
      await browser.find('/html[@translate = "no"]');
      await browser.type('//input[@name = "email"]', 'billing@example.test');
      await browser.type('//input[@name = "password"]', 'sandbox');
      await browser.click(button('Sign In'));

      await browser.type('//main//input[@type = "search"]', order.number);
      await browser.click(`//tbody[count(tr) = 1]//a[. = "${order.number}"]`);
      await browser.find(`//h1[contains(., "${order.number}")]`);
      await browser.click(`//main${button('Mark as paid')}`);
      await browser.click(`//*[@role = "dialog"]${button('Mark as paid')}`);
      await browser.find(`//main${button('Download invoice')}`);

      const paid = server.sandbox.store.get('orders', order.id);
      expect([paid.status, server.callsTo('markPaymentAsPaid').length]).toEqual(['done', 1]);
      await browser.reload();
      await browser.find(
        `//main[contains(., "${paid.invoiceNumber}")]${button('Download invoice')}`,
      );
    } finally {
      await browser.close();
    }
  });
}
