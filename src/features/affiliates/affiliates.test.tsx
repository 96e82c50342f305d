import { beforeEach, expect, test } from 'vitest';

import {
  check,
  choose,
  click,
  clickBlocked,
  confirm,
  doubleClick,
  fill,
  openFromPalette,
  press,
  rareAction,
  rareActions,
} from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { customerPath, orderPath } from '@/testing/paths';
import {
  all,
  allByRole,
  allByText,
  button,
  byText,
  card,
  detail,
  dialog,
  dialogs,
  field,
  link,
  main,
  role,
  rowChecks,
  rows,
  rowsWith,
  select,
  textOf,
  title,
  toasts,
  views,
} from '@/testing/queries';
import { expectLasting, navigate, renderRoute, visit } from '@/testing/render-route';

const AFFILIATE = '/validation/affiliate';
const actions = () => allByRole('button', /^(Approve|Reject|Suspend|Mark as paid)$/, main());
const findIn = (collection, matches) => server.sandbox.store.all(collection).findLast(matches);

// Frees the payout that the seed has in an open batch.
beforeEach(() => server.sandbox.store.remove('paymentBatches', 2));

async function reject(reason) {
  await click(button('Reject'));
  await fill(field('Reason'), reason);
  await click(button('Reject', dialog()));
}

test('a partner is approved, suspended and approved again', async () => {
  await renderRoute(AFFILIATE);
  await click(button(/^Copy link/, rows()[0]));
  expect(toasts()).toContain('Text copied.');
  expect(await navigator.clipboard.readText()).toBe('https://validesk.example/?ref=cech15');
  await click(button(/^Approve/, rows()[0]));
  await expectLasting(() => expect(rows()[0]).toContainText('Active'));

  await click(role('link', undefined, rows()[0]));
  expect(actions()).toEqual([]);
  await click(await rareAction('Suspend'));
  await click(button('Suspend', dialog()));
  await expectLasting(() => expect(actions()).toHaveText(['Approve']));
  await click(button('Approve'));
  await expectLasting(async () => expect(await rareActions()).toHaveText(['Suspend']));
});

test("a new rate holds for the future only, and a referred customer's payment makes one conversion", async () => {
  const { store } = server.sandbox;
  const referralOf = (order) =>
    store.all('referrals').find(({ customerId }) => customerId === order.customer.id);
  const order = findIn(
    'orders',
    (candidate) => candidate.status === 'waiting-payment' && referralOf(candidate),
  );
  const partner = findIn(
    'partners',
    ({ customerId }) => customerId === referralOf(order).referrerId,
  );
  await renderRoute(`${AFFILIATE}/partners/${partner.id}`);
  await click(button('Change rate'));
  await fill(field('Rate in %'), '101');
  await click(button('Save', dialog()));
  expect(dialog()).toContainText('Enter a number from 0 to 100');
  await fill(field('Rate in %'), '33,5');
  await click(button('Save', dialog()));
  expect(detail('Rate')).toHaveText('33,5 %');

  await visit(orderPath(order));
  await click(button('Mark as paid'));
  await click(button('Mark as paid', dialog()));
  expect(dialogs()).toEqual([]);
  await visit(`${AFFILIATE}/partners/${partner.id}`);
  expect(rowsWith('33,5 %', card('Conversions'))).toHaveText([
    new RegExp(`${order.number}.*Pending`),
  ]);
});

test('the funnel agrees with the lists of its period', async () => {
  await renderRoute(`${AFFILIATE}/partners`);
  await choose(select('Period'), 'previous_month');
  expect(field('From')).toHaveValue('1. 6. 2026');
  expect(allByText('Processing...')).toHaveLength(0);
  const [clicks, registrations] = all('li p > span', card('Funnel')).map(textOf);

  await visit(`${AFFILIATE}/click-throughs?created=previous_month`);
  expect(byText(`1–10 of ${clicks}`)).toBeVisible();
  await visit(`${AFFILIATE}/click-throughs?created=previous_month&registered=yes`);
  expect(rows()).toHaveLength(Number(registrations));
  await visit(`${AFFILIATE}/registrations?paying=yes`);
  expect(rowsWith(/OBJ-/)).toHaveLength(10);
});

test('a conversion is approved after its hold, and rejected with a reason', async () => {
  await renderRoute(`${AFFILIATE}/conversions?onHold=yes&state=pending`);
  await clickBlocked(button(/^Approve/, rows()[0]));
  expect(toasts()).toContain('until its hold ends');
  expect(server.callsTo('approveConversion')).toEqual([]);

  await click(link(/^To approve/, views()));
  expect(button(/^Approve/, rows()[0])).not.toBeBlocked();
  await click(allByRole('link', /^#\d+$/)[0]);
  await doubleClick(button('Approve'));
  await expectLasting(() => expect(actions()).toHaveText(['Reject']));
  expect(server.callsTo('approveConversion')).toHaveLength(1);

  await reject('Refunded');
  await expectLasting(() =>
    expect(card('From click to payout')).toContainText('Alena Králová: Refunded'),
  );
  expect(actions()).toHaveLength(0);
});

test('a conversion shows its chain and calculation, and warns of a self-referral', async () => {
  await renderRoute(`${AFFILIATE}/conversions/1`);
  expect(allByRole('img', 'Done', card('From click to payout'))).toHaveLength(6);
  expect(card('Calculation')).toContainText(/390\sKč.*× 15 %.*= 58,50\sKč/);
  expect(actions()).toHaveLength(0);
  expect(allByText('Self-referral')).toHaveLength(0);

  await visit(
    `${AFFILIATE}/conversions/${findIn('conversions', ({ referralId }) => server.sandbox.store.get('referrals', referralId).customerId === 6).id}`,
  );
  expect(byText('The partner and the customer are the same person.')).toBeVisible();
});

test('conversions are approved and rejected in bulk, without those that do not fit', async () => {
  await renderRoute(`${AFFILIATE}/conversions?state=pending&onHold=no`);
  for (const index of [0, 1]) await check(rowChecks()[index]);
  await click(link(/^Paid/, views()));
  await check(role('checkbox', undefined, rowsWith('Paid')[0]));
  await click(button('Approve'));
  expect(role('list', 'Left out')).toContainText('Its state does not allow it');
  await click(button('Approve (2)', dialog()));
  await click(button('Close', dialog()));
  expect(server.callsTo('approveConversion').map(({ status }) => status)).toEqual([204, 204]);

  await click(link(/^Approved/, views()));
  for (const index of [0, 1]) await check(role('checkbox', undefined, rowsWith('Approved')[index]));
  await click(button('Reject'));
  expect(button('Reject (2)', dialog())).toBeBlocked();
  await fill(field('Reason'), 'Fraud');
  await click(button('Reject (2)', dialog()));
  await click(button('Close', dialog()));
  expect(server.bodiesOf('rejectConversion')).toEqual([{ reason: 'Fraud' }, { reason: 'Fraud' }]);
});

for (const state of ['requested', 'approved']) {
  test(`rejecting a payout that is ${state} frees its conversions`, async () => {
    const payout = findIn('payouts', (candidate) => candidate.state === state);
    await renderRoute(`${AFFILIATE}/payouts-requests/${payout.id}`);
    expect(rowsWith('In payout')).toHaveLength(payout.conversionIds.length);
    await reject('Wrong account');
    await expectLasting(() =>
      expect(rowsWith('Approved')).toHaveLength(payout.conversionIds.length),
    );
    expect(detail('Reason')).toHaveText('Wrong account');
  });
}

test('bulk approval confirms the total of each currency', async () => {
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
  await renderRoute(`${AFFILIATE}/payouts-requests?state=requested`);
  await check(role('checkbox', 'Select this page'));
  await click(button('Approve'));
  expect(dialog()).toContainText(
    new RegExp(`Total: ${requested.length - 1}00,${requested.length - 1}0\\sKč \\+ 45,50\\s€`),
  );
  await click(button(/^Approve \(/, dialog()));
  await click(button('Close', dialog()));
  await expectLasting(() => expect(link(/^Requested/, views())).toHaveText('Requested 0'));
});

test('a change that a colleague made first is refused, and says so', async () => {
  allowErrors(/409/);
  await renderRoute(`${AFFILIATE}/payouts-requests?state=approved`);
  await confirm('Mark as paid', rows()[0]);
  expect(rows()).toHaveLength(1);
  const { id } = findIn('payouts', ({ state }) => state === 'approved');
  server.sandbox.store.update('payouts', id, { state: 'rejected' });
  await click(button(/^Mark as paid: /));
  await click(button('Mark as paid', dialog()));
  expect(dialog()).toContainText('Its state has changed in the meantime.');
});

test("a partner is found by code, and shows on their account's Affiliate tab", async () => {
  await renderRoute(customerPath(6, 'affiliate'));
  expect(detail('Code', card('As a partner'))).toHaveText('duskova6');
  expect(rows(card('Commissions on their orders'))[0]).toContainText('Veronika Dušková');

  await openFromPalette('masek9', /masek9/);
  expect(title()).toHaveText('Martin Mašek');
});

test('the focus moves to the next row when an approval takes its own away', async () => {
  await renderRoute(`${AFFILIATE}/payouts-requests?state=requested`);
  await press('{Enter}', button(/^Approve/, rows()[0]));
  expect(rows()).toHaveLength(3);
  expect(rowChecks()[0]).toHaveFocus();
});

test('approving a self-referral warns first, singly and in bulk', async () => {
  const warning = 'The partner and the customer are the same person.';
  await renderRoute(`${AFFILIATE}/conversions?state=pending&onHold=no&selfReferral=yes`);
  await click(button(/^Approve: /, rows()[0]));
  expect(dialog()).toContainText(warning);
  await click(button('Back', dialog()));

  await check(rowChecks()[0]);
  await navigate(`${AFFILIATE}/conversions?state=pending&onHold=no&selfReferral=no`);
  await check(rowChecks()[0]);
  await click(button('Approve'));
  const warned = allByRole('listitem', undefined, dialog()).map((item) =>
    textOf(item).includes(warning),
  );
  expect(warned.sort()).toEqual([false, true]);
  expect(server.callsTo('approveConversion')).toEqual([]);
});

test.for([
  ['requested', 'Approve', 'approved'],
  ['approved', 'Mark as paid', 'paid'],
])("a suspended partner's %s payout warns before “%s”", async ([state, label, next]) => {
  const { store } = server.sandbox;
  const { id, partnerId } = findIn('payouts', (payout) => payout.state === state);
  store.update('partners', partnerId, { state: 'suspended' });
  await renderRoute(`${AFFILIATE}/payouts-requests?state=${state}&partnerId=${partnerId}`);
  await check(rowChecks()[0]);
  await click(button(label));
  expect(dialog()).toContainText('The partner is suspended.');
  await click(button('Cancel', dialog()));

  await visit(`${AFFILIATE}/payouts-requests/${id}`);
  expect(main()).toContainText('The partner is suspended.');
  await click(button(label));
  expect(dialog()).toContainText('The partner is suspended.');
  expect(store.get('payouts', id).state).toBe(state);
  await click(button(label, dialog()));
  expect(store.get('payouts', id).state).toBe(next);
});
