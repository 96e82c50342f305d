import { expect, test } from 'vitest';

import {
  check,
  choose,
  chooseInUserMenu,
  click,
  clickBlocked,
  confirm,
  expectSettled,
  fill,
  press,
  rareAction,
  signInWithPassword,
  uncheck,
} from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { intercept, server } from '@/testing/network';
import {
  all,
  allByRole,
  button,
  byLabel,
  byText,
  card,
  detail,
  dialog,
  dialogs,
  field,
  link,
  menu,
  role,
  row,
  rows,
  select,
  title,
  toasts,
} from '@/testing/queries';
import { address, expectLasting, navigate, renderRoute, visit } from '@/testing/render-route';

import { operations, withArea } from '../../../contract/operations';
import { sampleUrl, SIGNED_IN_ROUTES } from '../../../e2e/support/routes';

const STAFF = '/admin/users';
const ROLES = '/admin/users/roles';
const password = () => byLabel(/^Password$/, dialog());
const permission = (name) => role('checkbox', name, dialog());

test('a new role and a new user get exactly that access in the menu, the routes and the API', async () => {
  await renderRoute(ROLES);
  await click(button('New role'));
  await fill(field('Name'), 'Mailroom');
  await check(permission('Manage communication'));
  await check(permission('View logs'));
  expect(allByRole('listitem', undefined, card('Their menu'))).toHaveText([
    'Dashboard',
    'CommunicationEmails · SMS',
    'AdministrationLogs',
  ]);
  await click(button('Create', dialog()));
  expect(row('Mailroom')).toContainText('View logsManage communication');

  await click(link('Admin users', menu()));
  await click(button('New admin user'));
  await fill(field('First name'), 'Petra');
  await fill(field('Last name'), 'Poštová');
  await choose(select('Role'), 'Mailroom');
  await fill(password(), 'Dlouhé heslo 7');
  intercept(/remote-by-email/, () => Response.json({ id: 1, email: 'petra@example.test' }));
  await fill(field('Email'), 'petra@example.test');
  await click(button('Create', dialog()));
  expect(allByRole('listitem', undefined, card('Permissions'))).toHaveText([
    /^View logs/,
    /^Manage communication/,
  ]);

  await chooseInUserMenu('Sign out');
  await signInWithPassword('petra', 'Dlouhé heslo 7');
  expect(allByRole('link', undefined, menu())).toHaveText([
    'Dashboard',
    'Communication',
    'Administration',
  ]);
  const opened = [];
  for (const route of SIGNED_IN_ROUTES) {
    await navigate(sampleUrl(route));
    expectSettled();
    if (address() === sampleUrl(route)) opened.push(route);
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

test('a known address fills in the name, but never over a typed one', async () => {
  allowErrors(/404.*remote-by-email/, /422/);
  const { email, firstname } = server.sandbox.store.get('customers', 1);
  await renderRoute(STAFF);
  await click(button('New admin user'));
  await fill(field('Last name'), 'Vlastní');
  await fill(field('Email'), email);
  expect(field('First name')).toHaveValue(firstname);
  expect(field('Last name')).toHaveValue('Vlastní');

  await fill(field('Email'), 'billing@example.test');
  expect(field('First name')).toHaveValue('');
  await fill(field('First name'), 'Jan');
  await choose(select('Role'), 'Support');
  await click(button('Create', dialog()));
  expect(dialog()).toContainText('Another admin user has this address');
});

test("the form warns that a server without roles may drop a new user's password", async () => {
  await renderRoute(STAFF);
  await click(button('New admin user'));
  expect(password()).toHaveAccessibleDescription(/Without one, they can sign in only with Google/);
  expect(dialog()).not.toContainText('may not keep it');

  allowErrors(/404/);
  await renderRoute(STAFF, { scenario: 'documented' });
  await click(button('New admin user'));
  expect(password()).toHaveAccessibleDescription(
    /This server may not keep it, so check that they can sign in\./,
  );
});

test('an admin user is edited, given a password, deactivated, activated and deleted', async () => {
  const signIn = async (typed) =>
    (
      await server.request('POST', '/api/auth/login', {
        body: { email: 'billing@example.test', password: typed },
      })
    ).status;
  await renderRoute(`${STAFF}/3`);
  await click(button('Edit'));
  await choose(select('Role'), 'Auditor');
  server.sandbox.store.update('staff', 3, { surname: 'Nová' });
  await click(button('Save', dialog()));
  await expectLasting(() => expect(detail('Role')).toHaveText('Auditor'));
  expect(title()).toHaveText('Markéta Nová');

  await click(await rareAction('Set password'));
  await fill(byLabel('New password'), 'Silné-heslo-9');
  expect(role('meter')).toHaveAttribute('aria-valuenow', '100');
  await click(button('Save', dialog()));
  expect(dialogs()).toEqual([]);
  expect([await signIn('sandbox'), await signIn('Silné-heslo-9')]).toEqual([401, 200]);

  await click(await rareAction('Deactivate'));
  await click(button('Deactivate', dialog()));
  await expectLasting(() => expect(button('Activate')).toBeVisible());
  expect(rows(card('Recent actions'))[0]).toContainText('Sign-in');
  expect(await signIn('Silné-heslo-9')).toBe(401);
  await click(button('Activate'));
  expect(await rareAction('Deactivate')).toBeVisible();

  await click(await rareAction('Delete'));
  await click(button('Delete', dialog()));
  expect(title()).toHaveText('Admin users');
  await expectLasting(() => expect(rows()).toHaveLength(5));
});

test('nobody removes themselves, or the last administrator', async () => {
  allowErrors(/409/);
  await renderRoute(`${STAFF}/1`);
  expect(await rareAction('Delete')).toBeBlocked();
  await clickBlocked(await rareAction('Deactivate'));
  expect(toasts()).toContain('You cannot delete or deactivate yourself.');

  await visit(ROLES);
  await click(button('Edit: Administrator'));
  await uncheck(permission('Manage roles'));
  await click(button('Save', dialog()));
  expect(dialog()).toContainText('Nobody would be left');
});

test('a role is duplicated, edited beside a colleague, and deleted only without members', async () => {
  await renderRoute(ROLES);
  expect(button('Delete: Billing')).toBeBlocked();
  await click(button('Duplicate: Billing'));
  await click(button('Create', dialog()));

  await click(button('Edit: Billing (copy)'));
  await uncheck(permission('Manage users'));
  await check(permission('Manage projects'));
  server.sandbox.store.update('roles', 6, {
    capabilities: ['administration.view_logs', 'validation.users'],
  });
  await click(button('Save', dialog()));
  await expectLasting(() =>
    expect(all('td', row('Billing (copy)'))[1]).toHaveText('View logsManage projects'),
  );

  await confirm('Delete', row('Billing (copy)'));
  await expectLasting(() => expect(rows()).toHaveLength(5));
});

test("a member's menu follows a change of their role, and deactivation signs them out", async () => {
  allowErrors(/40[13]/);
  const { send } = await server.signIn();
  await renderRoute('/dashboard', { account: 'billing' });
  expectSettled();
  await send('PUT', '/api/roles/3', { name: 'Billing', capabilities: ['validation.affiliates'] });
  await click(link('Orders', menu()));
  expect(allByRole('link', undefined, menu())).toHaveText(['Dashboard', 'Affiliate']);
  expect(byText('You cannot open that page')).toBeVisible();
  expectSettled();

  await send('PUT', '/api/users/3', {
    ...(await send('GET', '/api/users/3')).body,
    active: false,
  });
  await click(link('Affiliate', menu()));
  expect(title()).toHaveText('Sign In');
});

test('a permission that a colleague added can be unticked after a refused save', async () => {
  allowErrors(/422/);
  await renderRoute(ROLES);
  await click(button('Edit: Auditor'));
  server.sandbox.store.update('roles', 5, {
    capabilities: ['administration.manage_users', 'administration.view_logs'],
  });
  await fill(field('Name'), 'Support');
  await click(button('Save', dialog()));
  expect(dialog()).toContainText('This name is already in use');
  await uncheck(permission('Manage admin users'));
  await fill(field('Name'), 'Audit');
  await click(button('Save', dialog()));
  expect(dialogs()).toEqual([]);
  expect(server.sandbox.store.get('roles', 5).capabilities).toEqual(['administration.view_logs']);
});

test('someone who manages users is offered no role or account above their own', async () => {
  const capabilities = ['administration.manage_users', 'administration.manage_roles'];
  server.sandbox.store.update('roles', 2, { capabilities });
  await renderRoute(`${STAFF}/1`, { account: 'support' });
  for (const name of ['Set password', 'Deactivate', 'Delete'])
    expect(await rareAction(name)).toBeBlocked();
  await press('{Escape}');
  await press('{Enter}', button('Edit'));
  expect(toasts()).toContain('This account has permissions that you lack');
  expect(dialogs()).toEqual([]);

  await navigate(`${STAFF}/2`);
  await click(button('Edit'));
  expect(all('option', select('Role'))).toHaveText(['Support']);
  await click(button('Cancel', dialog()));

  await navigate(ROLES);
  await click(button('Duplicate: Administrator'));
  const ticks = allByRole('checkbox', undefined, dialog());
  expect(ticks.filter(({ checked }) => checked)).toEqual(ticks.filter(({ disabled }) => !disabled));
  expect(ticks.filter(({ checked }) => checked)).toHaveLength(2);
});
