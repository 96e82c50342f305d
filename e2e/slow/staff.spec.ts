import { operations, withArea } from '../../contract/operations';
import {
  button,
  card,
  chooseInUserMenu,
  clickBlocked,
  confirm,
  detail,
  dialog,
  expectLasting,
  expectSettled,
  field,
  link,
  menu,
  row,
  rows,
  select,
  signInWithPassword,
  title,
  toasts,
} from '../support/helpers';
import { sampleUrl, SIGNED_IN_ROUTES } from '../support/routes';
import { expect, test } from '../support/test';

const STAFF = '/admin/users';
const ROLES = '/admin/users/roles';
const check = (page, name) => page.getByRole('checkbox', { name, exact: true });

test('a new role and a new user get exactly that access in the menu, the routes and the API', async ({
  page,
  server,
}) => {
  await page.goto(ROLES);
  await button(page, 'New role').click();
  await field(page, 'Name').fill('Mailroom');
  await check(page, 'Manage communication').check();
  await check(page, 'View logs').check();
  await expect(card(page, 'Their menu').getByRole('listitem')).toHaveText([
    'Dashboard',
    'CommunicationEmails · SMS',
    'AdministrationLogs',
  ]);
  await button(dialog(page), 'Create').click();
  await expect(row(page, 'Mailroom')).toContainText('View logsManage communication');

  await link(menu(page), 'Admin users').click();
  await button(page, 'New admin user').click();
  await field(page, 'First name').fill('Petra');
  await field(page, 'Last name').fill('Poštová');
  await select(page, 'Role').selectOption('Mailroom');
  await page.getByLabel('Password', { exact: true }).fill('Dlouhé heslo 7');
  await page.route(/remote-by-email/, (route) =>
    route.fulfill({ json: { id: 1, email: 'petra@example.test' } }),
  );
  await field(page, 'Email').fill('petra@example.test');
  await button(dialog(page), 'Create').click();
  await expect(card(page, 'Permissions').getByRole('listitem')).toHaveText([
    /^View logs/,
    /^Manage communication/,
  ]);

  await chooseInUserMenu(page, 'Sign out');
  await signInWithPassword(page, 'petra', 'Dlouhé heslo 7');
  await expect(menu(page).getByRole('link')).toHaveText([
    'Dashboard',
    'Communication',
    'Administration',
  ]);
  const opened = [];
  for (const route of SIGNED_IN_ROUTES) {
    await page.goto(sampleUrl(route));
    await expectSettled(page);
    if (page.url().endsWith(sampleUrl(route))) opened.push(route);
  }
  expect(opened.sort()).toEqual([
    '/admin/logs',
    '/dashboard',
    '/validation/communication/emails',
    '/validation/communication/emails/$id',
    '/validation/communication/sms',
  ]);

  const { accessToken: token } = server.sandbox.store.all('sessions').at(-1);
  const held = ['{area}.communication', 'administration.view_logs'].map(withArea);
  for (const { id, method, base, path, capabilities } of operations) {
    if (capabilities.length === 0) continue;
    const { status } = await server.request(method, base + path.replace(/\{\w+\}/g, '1'), {
      token,
    });
    expect(status !== 403, id).toBe(capabilities.some((capability) => held.includes(capability)));
  }
});

test('a known address fills in the name, but never over a typed one', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/404.*remote-by-email/, /422/);
  const { email, firstname } = server.sandbox.store.get('customers', 1);
  await page.goto(STAFF);
  await button(page, 'New admin user').click();
  await field(page, 'Last name').fill('Vlastní');
  await field(page, 'Email').fill(email);
  await expect(field(page, 'First name')).toHaveValue(firstname);
  await expect(field(page, 'Last name')).toHaveValue('Vlastní');

  await field(page, 'Email').fill('billing@example.test');
  await expect(field(page, 'First name')).toHaveValue('');
  await field(page, 'First name').fill('Jan');
  await select(page, 'Role').selectOption('Support');
  await button(dialog(page), 'Create').click();
  await expect(dialog(page)).toContainText('Another admin user has this address');
});

test('an admin user is edited, given a password, deactivated, activated and deleted', async ({
  page,
  server,
}) => {
  const signIn = async (password) =>
    (
      await server.request('POST', '/api/auth/login', {
        body: { email: 'billing@example.test', password },
      })
    ).status;
  await page.goto(`${STAFF}/3`);
  await button(page, 'Edit').click();
  await select(page, 'Role').selectOption('Auditor');
  server.sandbox.store.update('staff', 3, { surname: 'Nová' });
  await button(dialog(page), 'Save').click();
  await expectLasting(page, () => expect(detail(page, 'Role')).toHaveText('Auditor'));
  await expect(title(page)).toHaveText('Markéta Nová');

  await button(page, 'Set password').click();
  await page.getByLabel('New password').fill('Silné-heslo-9');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toBeHidden();
  expect([await signIn('sandbox'), await signIn('Silné-heslo-9')]).toEqual([401, 200]);

  await button(page, 'Deactivate').click();
  await button(dialog(page), 'Deactivate').click();
  await expectLasting(page, () => expect(button(page, 'Activate')).toBeVisible());
  await expect(rows(card(page, 'Recent actions'))).toContainText(['Sign-in']);
  expect(await signIn('Silné-heslo-9')).toBe(401);
  await button(page, 'Activate').click();
  await expect(button(page, 'Deactivate')).toBeVisible();

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expect(title(page)).toHaveText('Admin users');
  await expectLasting(page, () => expect(rows(page)).toHaveCount(4));
});

test('nobody removes themselves, or the last administrator', async ({ page, allowErrors }) => {
  allowErrors(/409/);
  await page.goto(`${STAFF}/1`);
  await expect(button(page, 'Delete')).toBeDisabled();
  await clickBlocked(button(page, 'Deactivate'));
  await expect(toasts(page)).toContainText('You cannot delete or deactivate yourself.');

  await page.goto(ROLES);
  await button(page, 'Edit: Administrator').click();
  await check(page, 'Manage roles').uncheck();
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toContainText('Nobody would be left');
});

test('a role is duplicated, edited beside a colleague, and deleted only without members', async ({
  page,
  server,
}) => {
  await page.goto(ROLES);
  await expect(button(page, 'Delete: Billing')).toBeDisabled();
  await button(page, 'Duplicate: Billing').click();
  await button(dialog(page), 'Create').click();

  await button(page, 'Edit: Billing (copy)').click();
  await check(page, 'Manage users').uncheck();
  await check(page, 'Manage projects').check();
  server.sandbox.store.update('roles', 6, {
    capabilities: ['administration.view_logs', 'validation.users'],
  });
  await button(dialog(page), 'Save').click();
  await expectLasting(page, () =>
    expect(row(page, 'Billing (copy)').locator('td').nth(1)).toHaveText('View logsManage projects'),
  );

  await confirm(page, row(page, 'Billing (copy)'), 'Delete');
  await expectLasting(page, () => expect(rows(page)).toHaveCount(5));
});

test.describe(() => {
  test.use({ account: 'billing' });

  test("a member's menu follows a change of their role, and deactivation signs them out", async ({
    page,
    server,
    allowErrors,
  }) => {
    allowErrors(/40[13]/);
    const { send } = await server.signIn();
    await page.goto('/dashboard');
    await expectSettled(page);
    await send('PUT', '/api/roles/3', { name: 'Billing', capabilities: ['validation.affiliates'] });
    await link(menu(page), 'Orders').click();
    await expect(menu(page).getByRole('link')).toHaveText(['Dashboard', 'Affiliate']);
    await expect(page.getByText('You cannot open that page')).toBeVisible();
    await expectSettled(page);

    await send('PUT', '/api/users/3', {
      ...(await send('GET', '/api/users/3')).body,
      active: false,
    });
    await link(menu(page), 'Affiliate').dispatchEvent('click');
    await expect(title(page)).toHaveText('Sign In');
  });
});

test("a colleague's tick that is taken back after a refused save is not granted", async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/422/);
  await page.goto(ROLES);
  await button(page, 'Edit: Auditor').click();
  server.sandbox.store.update('roles', 5, {
    capabilities: ['administration.manage_users', 'administration.view_logs'],
  });
  await field(page, 'Name').fill('Support');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toContainText('This name is already in use');
  await check(page, 'Manage admin users').uncheck();
  await field(page, 'Name').fill('Audit');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toBeHidden();
  expect(server.sandbox.store.get('roles', 5).capabilities).toEqual(['administration.view_logs']);
});
