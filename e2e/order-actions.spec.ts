import {
  button,
  card,
  dialog,
  download,
  field,
  hold,
  orderPath,
  pdfText,
  toasts,
} from './support/helpers';
import { openWaitingOrder, typeNote, waitingOrder } from './support/orders';
import { expect, test } from './support/test';

test('the note lasts, and is printed on the proforma', async ({ page, server }) => {
  const order = waitingOrder(server);
  const note = 'Příliš žluťoučký <b>kůň</b>';
  await page.goto(orderPath(order));
  await typeNote(page, note);
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The note is saved.');
  expect(server.callsTo('updateInvoiceNote')[0].body).toEqual({ note });

  await page.reload();
  await expect(card(page, 'Invoice note')).toContainText(note);
  await button(page, 'Edit: Invoice note').click();
  await expect(field(page, 'Invoice note')).toBeFocused();
  await page.keyboard.type('!');
  await expect(field(page, 'Invoice note')).toHaveValue(`${note}!`);

  const proforma = await download(page, button(page, 'Download proforma'));
  expect(proforma.name).toBe(`fa_${order.proformaNumber}.pdf`);
  expect(await pdfText(proforma)).toContain(note);
});

test('a note is never typed into the letter keys, nor loses its focus to a double click', async ({
  page,
  server,
}) => {
  await openWaitingOrder(page, server);
  const code = await hold(page, /assets\/new-note-form-/);
  await button(page, 'Add note').click();
  await page.keyboard.type('sp');
  await code.release();
  await expect(field(page, 'New note')).toBeFocused();
  await button(page, 'Cancel').click();

  await button(page, 'Add note').dblclick({ delay: 60 });
  await page.keyboard.type('Paid by phone');
  await expect(field(page, 'New note')).toHaveValue('Paid by phone');
  await expect(dialog(page)).toBeHidden();
  expect(server.sandbox.calls.filter(({ url }) => url.pathname.endsWith('/seen'))).toEqual([]);
});
