import {
  button,
  card,
  column,
  confirm,
  customerPath,
  detail,
  dialog,
  expectLasting,
  field,
  link,
  rows,
  select,
  title,
  toasts,
  USERS,
} from '../support/helpers';
import { expect, test } from '../support/test';

const tabs = (page) => page.getByRole('navigation', { name: 'Sections' });

test('a caller is found by name, in the list and in the palette', async ({ page }) => {
  await page.goto(`${USERS}?state=blocked&country=SK`);
  await expect(rows(page)).toContainText([/Slovakia.*Blocked/]);
  await button(page, 'Search everything').click();
  await select(page, 'Search everything').fill('jiri dvorak');
  await page
    .getByRole('option', { name: /^Jiří Dvořák/ })
    .first()
    .click();

  await expect(title(page)).toHaveText('Jiří Dvořák');
  await expect(detail(card(page, 'Summary'), 'Company ID')).toHaveText('00006947');
  await expect(detail(card(page, 'Summary'), 'Amount due')).toHaveText(/^[\d\s,]+Kč$/);
});

test('the overview warns, and leads to what it warns of', async ({ page, server }) => {
  await page.goto(customerPath(server.sandbox.store.get('projects', 9).ownerId));
  await expect(page.getByText('A demo ends within a week')).toBeVisible();

  await page.goto(customerPath(5));
  await expect(page.getByText(/An email to this address bounced/)).toBeVisible();
  await expect(rows(card(page, 'Projects')).first()).toBeVisible();
  await expect(rows(card(page, 'Latest orders')).first()).toContainText('OBJ-');
  await expect(rows(card(page, 'Revenue'))).toContainText([/^CZK.*Kč.*Kč$/]);
  await page.getByRole('status').filter({ hasText: 'overdue' }).getByRole('link').click();
  await expect(rows(page)).toContainText([/=1\+1.*Overdue/]);
});

test('a note joins the timeline, and can be deleted', async ({ page }) => {
  await page.goto(customerPath(2));
  const notes = card(page, 'Staff notes');
  await field(page, 'New note').fill('<b>Call</b> after noon');
  await button(notes, 'Save').click();
  await expect(field(page, 'New note')).toHaveValue('');
  await expectLasting(page, () =>
    expect(rows(card(page, 'Timeline')).first()).toContainText(
      'Alena Králová: <b>Call</b> after noon',
    ),
  );

  await confirm(page, notes, 'Delete');
  await expect(notes.getByRole('listitem')).toHaveCount(0);
});

test("the Projects and Orders tabs count and list the customer's own", async ({ page, server }) => {
  const { store } = server.sandbox;
  await page.goto(customerPath(1));
  for (const [tab, count] of [
    ['Projects', store.all('members').filter(({ customerId }) => customerId === 1).length],
    ['Orders', store.all('orders').filter(({ customer }) => customer.id === 1).length],
  ]) {
    await link(tabs(page), `${tab} ${count}`).click();
    await expect(page).toHaveURL(customerPath(1, tab.toLowerCase()));
    await expect(page.getByText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();
  }
});

test("an invoice profile checks its ids, keeps a colleague's edit, and shows at once", async ({
  page,
  server,
}) => {
  await page.goto(customerPath(1, 'billing'));
  await expect(rows(card(page, 'Payment profiles'))).toContainText([/•••• \d{4}\d\d\/20\d\d/]);
  await button(page, /^Edit/).click();
  await field(page, 'Company ID').fill('12345678');
  await field(page, 'VAT ID').fill('cz 123');
  await button(dialog(page), 'Save').click();
  await expect(field(page, 'Company ID')).toHaveAccessibleDescription(/The checksum is wrong/);
  await expect(field(page, 'VAT ID')).toHaveAccessibleDescription(/CZ and 8 to 10 digits/);

  await field(page, 'Company ID').fill('251 238 91');
  await field(page, 'VAT ID').fill('cz 25123891');
  await field(page, 'Street').fill('Mine 1');
  server.sandbox.store.update('invoiceProfiles', 1, { city: 'Theirs', street: 'Theirs 2' });
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('group')).toHaveText([/^Street.*Mine 1.*Theirs 2$/]);
  server.sandbox.store.update('invoiceProfiles', 1, { zip: '999 99' });
  await button(page, 'Save my choice').click();

  await expectLasting(page, async () => {
    await expect(detail(card(page, 'Summary'), 'Company ID')).toHaveText('25123891');
    await expect(card(page, 'Invoice profiles')).toContainText(/CZ25123891.*Mine 1.*999 99 Theirs/);
  });
});

test("the contact is saved beside a colleague's change, and a taken address is named", async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/422/);
  const { store } = server.sandbox;
  await page.goto(customerPath(1, 'contact'));
  await field(page, 'First name').fill('Petr');
  await field(page, 'Phone').fill('00420 777 123 456');
  await field(page, 'Email').fill(store.get('customers', 2).email);
  await select(page, 'Language').selectOption('English');
  await page.getByRole('switch').uncheck();
  store.update('customers', 1, { lastname: 'Nový' });
  await button(page, 'Save').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(
    /Another customer has this address/,
  );
  expect(server.callsTo('updateCustomerProfile')).toHaveLength(0);

  await field(page, 'Email').fill('petr@firma.example');
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The contact is saved.');
  await expectLasting(page, async () => {
    await expect(title(page)).toHaveText('Petr Nový');
    await expect(card(page, 'Summary')).toContainText(/petr@firma\.example.*\+420777123456/);
    await expect(select(page, 'Language')).toHaveValue('en');
    await expect(page.getByRole('switch')).not.toBeChecked();
  });
});

test('a password, a block and an unblock show in the logs, by type', async ({ page, server }) => {
  await page.goto(customerPath(1, 'settings'));
  await page.getByLabel('New password').fill('Abc1');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '60');
  await button(page, 'Save').click();
  await expect(page.getByText('Use at least 8 characters')).toBeVisible();
  await page.getByLabel('New password').fill(' Correct-Horse-7');
  await button(page, 'Save').click();
  await expect(page.getByLabel('New password')).toHaveValue('');
  expect(server.bodiesOf('setCustomerPassword')).toEqual([{ password: ' Correct-Horse-7' }]);

  await button(page, 'Block').click();
  await button(dialog(page), 'Block').click();
  await expectLasting(page, () => expect(button(page, 'Sign in as')).toBeDisabled());
  await button(page, 'Unblock').click();
  await button(dialog(page), 'Unblock').click();

  await link(tabs(page), 'Logs').click();
  await expect(rows(page)).toContainText([/Unblocked/, /Blocked/, /Password set/]);
  await select(page, 'Type').selectOption('Password set');
  await expect(rows(page)).toHaveText([/Password setAlena Králová/]);
});

test('signing in as a customer opens a new tab, is logged, and keeps the staff session', async ({
  page,
  context,
}) => {
  await page.goto(customerPath(1, 'logs'));
  const tokens = () => page.evaluate(() => localStorage.getItem('validesk.auth'));
  await button(page, 'Sign in as').click();
  const before = await tokens();
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Open the customer app').click(),
  ]);

  await expect(app).toHaveURL(/customer-app\/admin-login#token=[\w-]+$/);
  expect(await app.evaluate(() => window.opener)).toBeNull();
  await expect(rows(page).first()).toContainText('Staff signed in as themAlena Králová');
  expect(await tokens()).toBe(before);
});

test('the Affiliate tab names the referrer', async ({ page }) => {
  await page.goto(customerPath(15, 'affiliate'));
  await link(card(page, 'Referrals'), 'Jiří Dvořák').click();
  await expect(title(page)).toHaveText('Jiří Dvořák');
  await link(tabs(page), 'Affiliate').click();
  await expect(detail(page, 'Customers they brought')).toHaveText('5');
  await page.goto(customerPath(6, 'affiliate'));
  await expect(detail(page, 'Referred by')).toContainText('Self-referral');
});

test('a registration gets its link again, is corrected, and is dismissed', async ({
  page,
  server,
}) => {
  await page.goto(`${USERS}/incomplete-registrations`);
  const newest = rows(page).first();
  const reminders = (await column(page, 'Reminders')).first();
  await button(newest, /^Resend link/).click();
  await expectLasting(page, () => expect(reminders).toHaveText('1'));

  await button(newest, /^Correct address/).click();
  await field(page, 'Email').fill('right@posta.example');
  await button(page, 'Save and send the link').click();
  await expectLasting(page, () => expect(newest).toContainText('right@posta.example'));
  expect(server.sandbox.store.all('emails').at(-1)).toMatchObject({
    recipient: 'right@posta.example',
    state: 'queued',
  });

  await confirm(page, newest, 'Dismiss');
  await expectLasting(page, () => expect(page.getByText('1–10 of 32')).toBeVisible());
});
