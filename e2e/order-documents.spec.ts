import { button, card, download, orderPath, pdfText, toasts } from './support/helpers';
import { expect, test } from './support/test';

test.describe('an invoice', () => {
  const invoiceButton = (page) => button(card(page, 'Documents'), 'Download invoice');

  async function openPaidOrder(page, server, fields = {}) {
    const order = server.sandbox.store.update(
      'orders',
      server.findOrder({ status: 'done' }).id,
      fields,
    );
    await page.goto(orderPath(order));
    await expect(invoiceButton(page)).toBeVisible();
    return order;
  }

  test('is saved intact after a 401', async ({ page, server, allowErrors }) => {
    allowErrors(/401/);
    const order = await openPaidOrder(page, server);
    await server.sandbox.expireAccessTokens();
    const invoice = await download(page, invoiceButton(page));
    expect(invoice.name).toBe(`fa_${order.invoiceNumber}.pdf`);
    expect(await pdfText(invoice)).toContain(`Faktura – daňový doklad ${order.invoiceNumber}`);
  });

  test.describe(() => {
    test.use({ bypassCSP: true });

    test('on another origin is fetched without the token', async ({
      page,
      server,
      allowErrors,
    }) => {
      allowErrors(/intranet\.test/);
      const elsewhere = `${server.url.replace('127.0.0.1', 'intranet.test')}/api/documents/invoices/1`;
      await openPaidOrder(page, server, { invoiceLink: elsewhere });
      await invoiceButton(page).click();
      await expect(toasts(page)).toContainText('Failed to download');
      const asked = server.sandbox.calls.filter(({ url }) => url.href === elsewhere);
      expect(
        asked.map(({ headers }) => [
          headers.get('Authorization'),
          headers.get('Access-Control-Request-Headers'),
        ]),
      ).toEqual([[null, null]]);
    });
  });
});
