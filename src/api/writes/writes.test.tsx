import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { disconnect, intercept, requests, server } from '@/testing/network';
import { customerPath, orderPath, projectPath } from '@/testing/paths';
import { allByRole, button, dialog, dialogs, field, role, toasts } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

const customer = () => server.sandbox.store.get('customers', 1);

/** A colleague saves this change just before the console's next request to the address. */
function overtake(url, collection, change) {
  const stop = intercept(url, (request, next) => {
    if (request.method === 'GET') return next(request);
    stop();
    server.sandbox.store.update(collection, Number(/\d+$/.exec(request.url)), change);
    return next(request);
  });
}

async function grantCredits() {
  await click(button('Grant credits'));
  await fill(field('Credits', dialog()), '5000');
  await fill(field('Reason'), 'Outage');
  await click(button('Grant', dialog()));
}

test('a payment whose answer is lost is read back as paid', async () => {
  allowErrors(/No answer/);
  await renderRoute(orderPath(server.findOrder({ status: 'waiting-payment' })));
  server.switch('markPaymentAsPaid', 'lost');
  await click(button('Mark as paid'));
  await click(button('Mark as paid', dialog()));
  expect(toasts()).toMatch(/^Order \S+ is paid\.$/);
  expect(dialogs()).toEqual([]);
});

test('a grant that cannot be confirmed says so, and pressing again grants once', async () => {
  allowErrors(/No answer/);
  const grants = () =>
    server.sandbox.store.all('logs').filter(({ type }) => type === 'grantCredits');
  const before = grants().length;
  await renderRoute(projectPath(3));
  server.switch('findWrite', 'lost');
  server.switch('grantCredits', 'lost');
  await grantCredits();
  expect(role('alert', undefined, dialog())).toContainText(
    "Not confirmedThe server's answer was lost",
  );

  server.sandbox.switches.clear();
  await click(button('Grant', dialog()));
  expect(grants()).toHaveLength(before + 1);
  await grantCredits();
  expect(grants()).toHaveLength(before + 2);
});

test.each([
  [true, 'allows'],
  [false, 'refuses'],
])('the key is sent (%s) to another origin that %s it', async (isAllowed) => {
  allowErrors(/Asked|No answer|404/);
  const { keyHeaderFor } = await import('./idempotency');
  intercept(/api\.example/, () =>
    isAllowed ? new Response(null, { status: 404 }) : Response.error(),
  );
  const header = await keyHeaderFor('https://api.example/admin/sms', 'key');
  expect(header).toEqual(isAllowed ? { 'Idempotency-Key': 'key' } : undefined);
  expect(requests.map(({ method }) => method)).not.toContain('POST');
});

test.each([
  ['a redirect', () => new Response(null, { status: 302, headers: { Location: '/gateway' } })],
  ['a web page', () => new Response('<!doctype html><title>Sign in</title>')],
])('a write that is answered with %s is not saved', async (_name, answer) => {
  await renderRoute(customerPath(1, 'contact'));
  intercept(/profile\/user/, (request, next) =>
    request.method === 'PUT' ? answer() : next(request),
  );
  await fill(field('First name'), 'Mine');
  await click(button('Save'));
  expect(role('alert')).toContainText('Not savedA redirect or a web page came');
  expect([field('First name').value, toasts()]).toEqual(['Mine', '']);
});

test('a colleague’s save between the read and the write is merged', async () => {
  allowErrors(/409/);
  await renderRoute(customerPath(1, 'contact'));
  overtake(/profile\/user/, 'customers', { lastname: 'Theirs' });
  await fill(field('First name'), 'Mine');
  await click(button('Save'));
  expect(customer()).toMatchObject({ firstname: 'Mine', lastname: 'Theirs' });
  expect([toasts(), allByRole('alert')]).toEqual(['The contact is saved.', []]);
});

test('a colleague’s save of the same field in that moment is asked about', async () => {
  allowErrors(/409/);
  await renderRoute(customerPath(1, 'billing'));
  overtake(/\/invoice-profiles\/\d+$/, 'invoiceProfiles', { city: 'Theirs' });
  await click(allByRole('button', /^Edit/)[0]);
  await fill(field('City'), 'Mine');
  await click(button('Save', dialog()));
  expect(dialog()).toContainText(/Theirs.*Mine|Mine.*Theirs/);
  expect(server.callsTo('updateInvoiceProfile').map(({ status }) => status)).toEqual([409]);
});

test('without versions, the record is read again before each call of a save', async () => {
  allowErrors(/404/);
  await renderRoute(customerPath(1, 'contact'), { scenario: 'documented' });
  overtake(/user-profile\/1$/, 'customers', { lastname: 'Theirs' });
  await fill(field('First name'), 'Mine');
  await fill(field('Email'), 'mine@example.test');
  await click(button('Save'));
  expect(customer()).toMatchObject({
    email: 'mine@example.test',
    firstname: 'Mine',
    lastname: 'Theirs',
  });
});

test.each([
  ['refused', () => server.switch('updateCustomerProfile', 503)],
  ['cut off', disconnect],
])('a save whose second half is %s names the part that was saved', async (_name, breakCall) => {
  allowErrors(/503|No answer/);
  await renderRoute(customerPath(1, 'contact'));
  await fill(field('First name'), 'Mine');
  await fill(field('Email'), 'mine@example.test');
  let mend;
  intercept(/user-profile\/1$/, (request, next) => {
    mend = breakCall(/profile\/user/);
    return next(request);
  });
  await click(button('Save'));
  expect(role('alert')).toContainText('Partly savedSaved: Email.');
  expect(document.body).not.toContainText('Not saved');

  mend();
  await click(button('Save'));
  expect(customer()).toMatchObject({ email: 'mine@example.test', firstname: 'Mine' });
  expect(server.callsTo('updateCustomerAccount')).toHaveLength(1);
  expect(document.body).not.toContainText('Partly saved');
});
