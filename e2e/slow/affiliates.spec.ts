import {
  button,
  card,
  clickBlocked,
  confirm,
  customerPath,
  detail,
  dialog,
  expectLasting,
  field,
  link,
  orderPath,
  row,
  rowChecks,
  rows,
  select,
  title,
  toasts,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const AFFILIATE = '/validation/affiliate';
const actions = (page) =>
  page.locator('main').getByRole('button', { name: /^(Approve|Reject|Suspend|Mark as paid)$/ });
const findIn = (server, collection, matches) =>
  server.sandbox.store.all(collection).findLast(matches);

async function reject(page, reason) {
  await button(page, 'Reject').click();
  await field(page, 'Reason').fill(reason);
  await button(dialog(page), 'Reject').click();
}

test('a partner is approved, suspended and approved again', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  await page.goto(AFFILIATE);
  await button(rows(page).first(), /^Copy link/).click();
  await expect(toasts(page)).toContainText('Text copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'https://validesk.example/?ref=hornickova15',
  );
  await button(rows(page).first(), /^Approve/).click();
  await expectLasting(page, () => expect(rows(page).first()).toContainText('Active'));

  await rows(page).first().getByRole('link').click();
  await expect(actions(page)).toHaveText(['Suspend']);
  await button(page, 'Suspend').click();
  await button(dialog(page), 'Suspend').click();
  await expectLasting(page, () => expect(actions(page)).toHaveText(['Approve']));
  await button(page, 'Approve').click();
  await expectLasting(page, () => expect(actions(page)).toHaveText(['Suspend']));
});

test("a new rate holds for the future only, and a referred customer's payment makes one conversion", async ({
  page,
  server,
}) => {
  const { store } = server.sandbox;
  const referralOf = (order) =>
    store.all('referrals').find(({ customerId }) => customerId === order.customer.id);
  const order = findIn(
    server,
    'orders',
    (candidate) => candidate.status === 'waiting-payment' && referralOf(candidate),
  );
  const partner = findIn(
    server,
    'partners',
    ({ customerId }) => customerId === referralOf(order).referrerId,
  );
  await page.goto(`${AFFILIATE}/partners/${partner.id}`);
  await button(page, 'Change rate').click();
  await field(page, 'Rate in %').fill('101');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toContainText('Enter a number from 0 to 100');
  await field(page, 'Rate in %').fill('33,5');
  await button(dialog(page), 'Save').click();
  await expect(detail(page, 'Rate')).toHaveText('33,5 %');

  await page.goto(orderPath(order));
  await button(page, 'Mark as paid').click();
  await button(dialog(page), 'Mark as paid').click();
  await expect(dialog(page)).toBeHidden();
  await page.goto(`${AFFILIATE}/partners/${partner.id}`);
  await expect(row(card(page, 'Conversions'), '33,5 %')).toHaveText([
    new RegExp(`${order.number}.*Pending`),
  ]);
});

test('the funnel agrees with the lists of its period', async ({ page }) => {
  await page.goto(`${AFFILIATE}/partners`);
  await select(page, 'Period').selectOption('previous_month');
  await expect(field(page, 'From')).toHaveValue('1. 6. 2026');
  await expect(page.getByText('Processing...')).toHaveCount(0);
  const [clicks, registrations] = await card(page, 'Funnel')
    .locator('li p > span')
    .allTextContents();

  await page.goto(`${AFFILIATE}/click-throughs?created=previous_month`);
  await expect(page.getByText(`1–10 of ${clicks}`)).toBeVisible();
  await page.goto(`${AFFILIATE}/click-throughs?created=previous_month&registered=yes`);
  await expect(rows(page)).toHaveCount(Number(registrations));
  await page.goto(`${AFFILIATE}/registrations?paying=yes`);
  await expect(row(page, /OBJ-/)).toHaveCount(10);
});

test('a conversion is approved after its hold, and rejected with a reason', async ({
  page,
  server,
}) => {
  await page.goto(`${AFFILIATE}/conversions?onHold=yes&state=pending`);
  await clickBlocked(button(rows(page).first(), /^Approve/));
  await expect(toasts(page)).toContainText('until its hold ends');
  expect(server.callsTo('approveConversion')).toEqual([]);

  await link(views(page), /^To approve/).click();
  await expect(button(rows(page).first(), /^Approve/)).toBeEnabled();
  await link(page, /^#\d+$/)
    .first()
    .click();
  await button(page, 'Approve').dblclick();
  await expectLasting(page, () => expect(actions(page)).toHaveText(['Reject']));
  expect(server.callsTo('approveConversion')).toHaveLength(1);

  await reject(page, 'Refunded');
  await expectLasting(page, () =>
    expect(card(page, 'From click to payout')).toContainText('Alena Králová: Refunded'),
  );
  await expect(actions(page)).toHaveCount(0);
});

test('a conversion shows its chain and calculation, and warns of a self-referral', async ({
  page,
  server,
}) => {
  await page.goto(`${AFFILIATE}/conversions/1`);
  await expect(card(page, 'From click to payout').getByRole('img', { name: 'Done' })).toHaveCount(
    6,
  );
  await expect(card(page, 'Calculation')).toContainText(/990\sKč.*× 15 %.*= 148,50\sKč/);
  await expect(actions(page)).toHaveCount(0);
  await expect(page.getByText('Self-referral')).toHaveCount(0);

  await page.goto(
    `${AFFILIATE}/conversions/${findIn(server, 'conversions', ({ referralId }) => server.sandbox.store.get('referrals', referralId).customerId === 6).id}`,
  );
  await expect(page.getByText('The partner and the customer are the same person.')).toBeVisible();
});

test('conversions are approved and rejected in bulk, without those that do not fit', async ({
  page,
  server,
}) => {
  await page.goto(`${AFFILIATE}/conversions?state=pending&onHold=no`);
  for (const index of [0, 1]) await rowChecks(page).nth(index).check();
  await link(views(page), /^Paid/).click();
  await row(page, 'Paid').first().getByRole('checkbox').check();
  await button(page, 'Approve').click();
  await expect(page.getByRole('list', { name: 'Left out' })).toContainText(
    'Its state does not allow it',
  );
  await button(dialog(page), 'Approve (2)').click();
  await button(dialog(page), 'Close').click();
  expect(server.callsTo('approveConversion').map(({ status }) => status)).toEqual([204, 204]);

  await link(views(page), /^Approved/).click();
  for (const index of [0, 1]) await row(page, 'Approved').nth(index).getByRole('checkbox').check();
  await button(page, 'Reject').click();
  await expect(button(dialog(page), 'Reject (2)')).toBeDisabled();
  await field(page, 'Reason').fill('Fraud');
  await button(dialog(page), 'Reject (2)').click();
  await button(dialog(page), 'Close').click();
  expect(server.bodiesOf('rejectConversion')).toEqual([{ reason: 'Fraud' }, { reason: 'Fraud' }]);
});

test('a payout request goes from the to-do strip to paid, and locks its conversions', async ({
  page,
}) => {
  const code = page.getByRole('img', { name: 'QR Platba code' });
  await page.goto('/dashboard');
  await link(page, /^\d+\s*Payout requests$/).click();
  await link(page, /^#\d+$/)
    .first()
    .click();
  await expect(actions(page)).toHaveText(['Reject', 'Approve']);
  await expect(card(page, 'Conversions')).toContainText(
    `Total: ${await detail(page, 'Amount').first().textContent()}`,
  );

  await button(page, 'Approve').click();
  await expectLasting(page, () => expect(actions(page)).toHaveText(['Reject', 'Mark as paid']));
  await expect(code).toBeVisible();
  await button(page, 'Mark as paid').click();
  await button(dialog(page), 'Mark as paid').click();
  await expectLasting(page, () => expect(rows(page).first()).toContainText('Paid'));
  await expect(actions(page)).toHaveCount(0);
  await expect(code).toHaveCount(0);
});

for (const state of ['requested', 'approved']) {
  test(`rejecting a payout that is ${state} frees its conversions`, async ({ page, server }) => {
    const payout = findIn(server, 'payouts', (candidate) => candidate.state === state);
    await page.goto(`${AFFILIATE}/payouts-requests/${payout.id}`);
    await expect(row(page, 'In payout')).toHaveCount(payout.conversionIds.length);
    await reject(page, 'Wrong account');
    await expectLasting(page, () =>
      expect(row(page, 'Approved')).toHaveCount(payout.conversionIds.length),
    );
    await expect(detail(page, 'Reason')).toHaveText('Wrong account');
  });
}

test('bulk approval confirms the total of each currency', async ({ page, server }) => {
  const requested = server.sandbox.store
    .all('payouts')
    .filter(({ state }) => state === 'requested');
  requested.forEach(({ id }, index) =>
    server.sandbox.store.update(
      'payouts',
      id,
      index === 0 ? { amount: 45.5, currencyCode: 'EUR' } : { amount: 100.1, currencyCode: 'CZK' },
    ),
  );
  await page.goto(`${AFFILIATE}/payouts-requests?state=requested`);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await button(page, 'Approve').click();
  await expect(dialog(page)).toContainText(
    new RegExp(`Total: ${requested.length - 1}00,${requested.length - 1}0\\sKč \\+ 45,50\\s€`),
  );
  await button(dialog(page), /^Approve \(/).click();
  await button(dialog(page), 'Close').click();
  await expectLasting(page, () =>
    expect(link(views(page), /^Requested/)).toHaveText('Requested 0'),
  );
});

test('a change that a colleague made first is refused, and says so', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/409/);
  await page.goto(`${AFFILIATE}/payouts-requests?state=approved`);
  await confirm(page, rows(page).first(), 'Mark as paid');
  await expect(rows(page)).toHaveCount(1);
  const { id } = findIn(server, 'payouts', ({ state }) => state === 'approved');
  server.sandbox.store.update('payouts', id, { state: 'rejected' });
  await button(page, /^Mark as paid: /).click();
  await button(dialog(page), 'Mark as paid').click();
  await expect(dialog(page)).toContainText('Its state has changed in the meantime.');
});

test("a partner is found by code, and shows on their account's Affiliate tab", async ({ page }) => {
  await page.goto(customerPath(6, 'affiliate'));
  await expect(detail(card(page, 'As a partner'), 'Code')).toHaveText('vokoun6');
  await expect(rows(card(page, 'Commissions on their orders')).first()).toContainText(
    'Oliver Vokoun',
  );

  await button(page, 'Search everything').click();
  await select(page, 'Search everything').fill('jez9');
  await page.getByRole('option', { name: /jez9/ }).click();
  await expect(title(page)).toHaveText('Robin Jež');
});

test('the focus moves to the next row when an approval takes its own away', async ({ page }) => {
  await page.goto(`${AFFILIATE}/payouts-requests?state=requested`);
  await button(rows(page).first(), /^Approve/).press('Enter');
  await expect(rows(page)).toHaveCount(3);
  await expect(rowChecks(page).first()).toBeFocused();
});
