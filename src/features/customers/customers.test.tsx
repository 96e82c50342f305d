import { expect, test } from 'vitest';

import { choose, click, confirm, fill, uncheck } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { customerPath, USERS } from '@/testing/paths';
import {
  allByRole,
  button,
  byLabel,
  byText,
  card,
  column,
  detail,
  dialog,
  field,
  hasText,
  link,
  role,
  rows,
  sections,
  select,
  title,
  toasts,
} from '@/testing/queries';
import { address, expectLasting, renderRoute, visit } from '@/testing/render-route';

test('the overview shows warnings, and links to the overdue orders', async () => {
  await renderRoute(customerPath(server.sandbox.store.get('projects', 9).ownerId));
  expect(byText('A demo ends within a week')).toBeVisible();

  await visit(customerPath(5));
  expect(byText(/An email to this address bounced/)).toBeVisible();
  expect(rows(card('Projects'))[0]).toBeVisible();
  expect(rows(card('Latest orders'))[0]).toContainText('OBJ-');
  expect(rows(card('Revenue'))).toContainText([/^CZK.*Kč.*Kč$/]);
  await click(
    role(
      'link',
      undefined,
      allByRole('status').find((each) => hasText(each, 'overdue')),
    ),
  );
  expect(rows()).toContainText([/=1\+1.*days late/]);
});

test('a note joins the timeline, and can be deleted', async () => {
  await renderRoute(customerPath(2));
  const notes = () => card('Staff notes');
  await click(button('Add note'));
  await fill(field('New note'), '<b>Call</b> after noon');
  await click(button('Save', card('Staff notes')));
  expect(notes()).toContainText('<b>Call</b> after noon');
  await expectLasting(() =>
    expect(rows(card('Timeline'))[0]).toContainText('Alena Králová: <b>Call</b> after noon'),
  );

  await confirm('Delete', notes());
  expect(allByRole('listitem', undefined, notes())).toHaveLength(0);
});

test("the Projects and Orders tabs count and list the customer's own", async () => {
  const { store } = server.sandbox;
  await renderRoute(customerPath(1));
  for (const [tab, count] of [
    ['Projects', store.all('members').filter(({ customerId }) => customerId === 1).length],
    ['Orders', store.all('orders').filter(({ customer }) => customer.id === 1).length],
  ]) {
    await click(link(`${tab} ${count}`, sections()));
    expect(address()).toBe(customerPath(1, tab.toLowerCase()));
    expect(byText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();
  }
});

test("an invoice profile checks its ids, keeps a colleague's edit, and shows at once", async () => {
  await renderRoute(customerPath(1, 'billing'));
  expect(rows(card('Payment profiles'))).toContainText([/•••• \d{4}\d\d\/20\d\d/]);
  await click(button(/^Edit/));
  await fill(field('Company ID'), '12345678');
  await fill(field('VAT ID'), 'cz 123');
  await click(button('Save', dialog()));
  expect(field('Company ID')).toHaveAccessibleDescription(/The checksum is wrong/);
  expect(field('VAT ID')).toHaveAccessibleDescription(/CZ and 8 to 10 digits/);

  await fill(field('Company ID'), '251 238 91');
  await fill(field('VAT ID'), 'cz 25123891');
  await fill(field('Street'), 'Mine 1');
  server.sandbox.store.update('invoiceProfiles', 1, { city: 'Theirs', street: 'Theirs 2' });
  await click(button('Save', dialog()));
  expect(allByRole('group', undefined, dialog())).toHaveText([/^Street.*Mine 1.*Theirs 2$/]);
  server.sandbox.store.update('invoiceProfiles', 1, { zip: '999 99' });
  await click(button('Save my choice'));

  await expectLasting(() => {
    expect(detail('Company ID', card('Summary'))).toHaveText('25123891');
    expect(card('Invoice profiles')).toContainText(/CZ25123891.*Mine 1.*999 99 Theirs/);
  });
});

test("the contact is saved beside a colleague's change, and a taken address is named", async () => {
  allowErrors(/422/);
  const { store } = server.sandbox;
  await renderRoute(customerPath(1, 'contact'));
  await fill(field('First name'), 'Petr');
  await fill(field('Phone'), '00420 777 123 456');
  await fill(field('Email'), store.get('customers', 2).email);
  await choose(select('Language'), 'English');
  await uncheck(role('switch'));
  store.update('customers', 1, { lastname: 'Nový' });
  await click(button('Save'));
  expect(field('Email')).toHaveAccessibleDescription(/Another customer has this address/);
  expect(server.callsTo('updateCustomerProfile')).toHaveLength(0);

  await fill(field('Email'), 'petr@firma.example');
  await click(button('Save'));
  expect(toasts()).toContain('The contact is saved.');
  await expectLasting(() => {
    expect(title()).toHaveText('Petr Nový');
    expect(card('Summary')).toContainText(/petr@firma\.example.*\+420777123456/);
    expect(select('Language')).toHaveValue('en');
    expect(role('switch')).not.toBeChecked();
  });
});

test('a password, a block and an unblock show in the logs, by type', async () => {
  await renderRoute(customerPath(1, 'settings'));
  await fill(byLabel('New password'), 'Abc1');
  expect(role('meter')).toHaveAttribute('aria-valuenow', '60');
  await click(button('Save'));
  expect(byText('Use at least 8 characters')).toBeVisible();
  await fill(byLabel('New password'), ' Correct-Horse-7');
  await click(button('Save'));
  expect(byLabel('New password')).toHaveValue('');
  expect(server.bodiesOf('setCustomerPassword')).toEqual([{ password: ' Correct-Horse-7' }]);

  await click(button('Block'));
  await click(button('Block', dialog()));
  await expectLasting(() => expect(button('Sign in as')).toBeBlocked());
  await click(button('Unblock'));
  await click(button('Unblock', dialog()));

  await click(link('Logs', sections()));
  expect(rows().slice(0, 3)).toContainText([/Unblocked/, /Blocked/, /Password set/]);
  await choose(select('Type'), 'Password set');
  expect(rows()).toHaveText([/Password setAlena Králová/]);
});

test('the Affiliate tab names the referrer', async () => {
  await renderRoute(customerPath(15, 'affiliate'));
  await click(link('Jiří Dvořák', card('Referrals')));
  expect(title()).toHaveText('Jiří Dvořák');
  await click(link('Affiliate', sections()));
  expect(detail('Customers they brought')).toHaveText('5');
  await visit(customerPath(6, 'affiliate'));
  expect(detail('Referred by')).toContainText('Self-referral');
});

test('a registration gets its link again, is corrected, and is dismissed', async () => {
  await renderRoute(`${USERS}/incomplete-registrations`);
  const newest = () => rows()[0];
  const reminders = () => column('Reminders')[0];
  await click(button(/^Resend link/, newest()));
  await expectLasting(() => expect(reminders()).toHaveText('120. 7. 2026'));

  await click(button(/^Correct address/, newest()));
  await fill(field('Email'), 'right@posta.example');
  await click(button('Save and send the link'));
  await expectLasting(() => expect(newest()).toContainText('right@posta.example'));
  expect(server.sandbox.store.all('emails').at(-1)).toMatchObject({
    recipient: 'right@posta.example',
    state: 'queued',
  });

  await confirm('Dismiss', newest());
  await expectLasting(() => expect(byText('1–10 of 32')).toBeVisible());
});
