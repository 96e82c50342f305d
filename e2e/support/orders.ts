import { button, expectSettled, field, orderPath } from './helpers';

export const note = (page) => field(page, 'Invoice note');

/** Opens the invoice note's form and leaves this text in it, unsaved. */
export async function typeNote(page, text) {
  await button(page, 'Edit: Invoice note').click();
  await note(page).fill(text);
}

export const question = (page) => page.getByRole('alertdialog', { name: 'Unsaved changes' });

export async function openWaitingOrder(page, server) {
  const order = server.findOrder({
    status: 'waiting-payment',
    currencyCode: 'CZK',
    priceWithoutVat: 990,
  });
  await page.goto(orderPath(order));
  await expectSettled(page);
  return order;
}

export const waitingOrder = (server) =>
  server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK', priceWithoutVat: 990 });
