import {
  button,
  comeBackLater,
  detail,
  fail,
  field,
  hold,
  link,
  menu,
  toasts,
} from '../support/helpers';
import { note, openWaitingOrder, question } from '../support/orders';
import { expect, test } from '../support/test';

test('a refetch updates an untouched field, and leaves a typed one unsaved', async ({
  page,
  server,
}) => {
  const { id } = await openWaitingOrder(page, server);
  const { store } = server.sandbox;
  store.update('orders', id, { note: 'From a colleague' });
  await comeBackLater(page);
  await expect(note(page)).toHaveValue('From a colleague');
  await expect(button(page, 'Save')).toBeDisabled();

  await note(page).fill('Mine');
  store.update('orders', id, { note: 'From another', variableSymbol: '777' });
  await comeBackLater(page);
  await expect(detail(page, 'Variable symbol')).toHaveText('777');
  await expect(note(page)).toHaveValue('Mine');
  await expect(button(page, 'Save')).toBeEnabled();
  expect(server.callsTo('updateInvoiceNote')).toEqual([]);

  await button(page, 'Discard').click();
  await expect(note(page)).toHaveValue('From another');
});

test('a failed refetch keeps the page and the input', async ({ page, server, allowErrors }) => {
  allowErrors(/503/);
  const { id } = await openWaitingOrder(page, server);
  await note(page).fill('Mine');
  await fail(page, `/api/orders/${id}`);
  await comeBackLater(page);
  await expect(page.getByText('This may be out of date.')).toBeVisible();
  await expect(note(page)).toHaveValue('Mine');
});

test('what is typed during a save stays, unsaved', async ({ page, server }) => {
  await openWaitingOrder(page, server);
  const save = await hold(page, /update-note/);
  await note(page).fill('First');
  await button(page, 'Save').click();
  await save.arrived;
  await note(page).fill('First and more');
  save.release();

  await expect(toasts(page)).toContainText('The note is saved.');
  await expect(note(page)).toHaveValue('First and more');
  await link(menu(page), 'Dashboard').click();
  await expect(question(page)).toBeVisible();
});

test('a double click sends one request, and a failed write is not retried', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  await openWaitingOrder(page, server);
  const sent = [];
  page.on('request', (request) => request.method() === 'PATCH' && sent.push(request));
  const recover = await fail(page, /mark-payment/);
  await button(page, 'Mark as paid').click();
  const submit = button(page.getByRole('dialog'), 'Mark as paid');
  await submit.click();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await page.clock.runFor(5000);
  expect(sent).toHaveLength(1);

  await recover();
  const payment = await hold(page, /mark-payment/);
  await submit.evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await payment.arrived;
  await expect(submit).toBeDisabled();
  payment.release();
  await expect(toasts(page)).toContainText('is paid.');
  expect(sent).toHaveLength(2);
});

test('offline, a write says "Not saved" at once and is never sent later', async ({
  page,
  context,
  server,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED/);
  await openWaitingOrder(page, server);
  await button(page, 'Cancel order').click();
  await context.setOffline(true);
  await button(page.getByRole('alertdialog'), 'Cancel order').click();
  await expect(page.getByRole('alert')).toContainText('Not savedThe server cannot be reached.');
  await expect(page.getByText('This may be out of date.')).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByText('This may be out of date.')).toBeHidden();
  expect(server.callsTo('cancelOrder')).toEqual([]);
});

test('a failed write outside a form is a toast', async ({ page, server, allowErrors }) => {
  allowErrors(/502/);
  await openWaitingOrder(page, server);
  await page.route(/\/seen$/, (route) =>
    route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }),
  );
  await button(page, /^Mark as (un)?seen$/).click();
  await expect(toasts(page)).toContainText('Not savedThe server failed (error 502).');
});

test('errors land on their field, from the contract and from the server', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/422/);
  await openWaitingOrder(page, server);
  await note(page).fill('x'.repeat(501));
  await button(page, 'Save').click();
  await expect(note(page)).toHaveAccessibleDescription('At most 500 characters');

  await fail(page, /update-note/, 422, { errors: [{ field: 'note', message: 'no emoji' }] });
  await note(page).fill('Thanks 🙂');
  await button(page, 'Save').click();
  await expect(note(page)).toHaveAccessibleDescription('The server refused this value: no emoji');
  await expect(note(page)).toHaveValue('Thanks 🙂');
});

test('an amount takes a comma, a point and spaces, and empty is not zero', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  await openWaitingOrder(page, server);
  await fail(page, /mark-payment/);
  await button(page, 'Mark as paid').click();
  const amount = field(page, /Amount received/);
  const submit = button(page.getByRole('dialog'), 'Mark as paid');

  for (const [text, value] of [
    ['19,50', 19.5],
    ['19.50', 19.5],
    ['1 234,50', 1234.5],
  ]) {
    await amount.fill(text);
    for (let save = 0; save < 2; save += 1) {
      const [request] = await Promise.all([page.waitForRequest(/mark-payment/), submit.click()]);
      expect(request.postDataJSON().amount).toBe(value);
      await expect(page.getByRole('alert')).toBeVisible();
    }
  }
  await expect(page.getByText('That is 36,60 Kč more than the total.')).toBeVisible();

  for (const [text, message] of [
    ['1,2,3', /Enter a number/],
    ['', 'Fill this in'],
    ['0', /above zero/],
    ['1,234', /two decimals/],
  ]) {
    await amount.fill(text);
    await expect(amount).toHaveAccessibleDescription(message);
  }
});

test('a slow read does not hold a finished write open', async ({ page, server }) => {
  await openWaitingOrder(page, server);
  await hold(page, '/api/auth/verify');
  await button(page, 'Mark as paid').click();
  await button(page.getByRole('dialog'), 'Mark as paid').click();
  await expect(toasts(page)).toContainText('is paid.');
});

test('an error that appears does not move a button from under a click', async ({
  page,
  server,
}) => {
  await openWaitingOrder(page, server);
  await button(page, 'Mark as paid').click();
  await expect(field(page, 'Date of payment')).toBeFocused();
  await field(page, /Amount received/).fill('');
  await button(page, 'Cancel').click({ delay: 200, position: { x: 10, y: 4 } });
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Discard waits for a save, and takes its failure away', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  await openWaitingOrder(page, server);
  await fail(page, /update-note/);
  const save = await hold(page, /update-note/);
  await note(page).fill('Oops');
  await button(page, 'Save').click();
  await expect(button(page, 'Discard')).toBeDisabled();
  save.release();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await button(page, 'Discard').click();
  await expect(page.getByRole('alert')).toBeHidden();

  const saved = await note(page).inputValue();
  await note(page).fill('Oops again');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await note(page).fill(saved);
  await link(menu(page), 'Dashboard').click();
  await expect(page).toHaveURL('/dashboard');
});
