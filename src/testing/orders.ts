import { click, fill } from './actions';
import { server } from './network';
import { orderPath } from './paths';
import { allByRole, button, field, role } from './queries';
import { renderRoute } from './render-route';

/** An open order of 990 Kč, which is 1 197,90 Kč with VAT. */
export const waitingOrder = () =>
  server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK', priceWithoutVat: 990 });

export async function openWaitingOrder() {
  const order = waitingOrder();
  await renderRoute(orderPath(order));
  return order;
}

export const rowLinks = () => allByRole('link', /^OBJ-/);
export const note = () => field('Invoice note');
export const question = () => role('alertdialog', 'Unsaved changes');

export const editNote = () => click(button('Edit: Invoice note'));

/** Opens the invoice note's form and leaves this text in it, unsaved. */
export async function typeNote(text: string) {
  await editNote();
  await fill(note(), text);
}
