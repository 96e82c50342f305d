import { expect, test, vi } from 'vitest';

import { click, expectSettled, fill, press } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { question } from '@/testing/orders';
import { customerPath, EMAILS, USERS } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  dialog,
  field,
  link,
  menu,
  role,
  rows,
  sections,
  select,
} from '@/testing/queries';
import { address, renderRoute, visit } from '@/testing/render-route';

test.each([
  ['billing', ['Overview', 'Billing', 'Contact', /^Orders/, 'Logs', 'Settings']],
  ['support', ['Overview', /^Projects/, 'Billing', 'Contact', 'Messages', 'Logs', 'Settings']],
])('%s sees its tabs, and each kind of link from a customer opens', async (account, tabs) => {
  const start = customerPath(5);
  await renderRoute(start, { account });
  expect(allByRole('link', undefined, sections())).toHaveText(tabs);

  // One path for each kind of page. The loop also visits the paths that it adds.
  const found = new Map([[start.replace(/\d+/g, '0'), start]]);
  for (const path of found.values()) {
    if (path !== start) await visit(path);
    expectSettled();
    expect(address()).toBe(path);
    expect(document.body).not.toContainText(/There is no such|can't find that page/);
    for (const { pathname } of all('main a[href^="/validation"]')) {
      const kind = pathname.replace(/\d+/g, '0');
      if (!found.has(kind)) found.set(kind, pathname);
    }
  }
  expect(found.size).toBeGreaterThan(tabs.length + 2);
  expect(server.sandbox.calls.filter(({ status }) => status >= 400)).toEqual([]);
});

test('"Sign in as" says when the browser blocks its tab, and signs nobody in', async () => {
  vi.spyOn(window, 'open').mockReturnValue(null);
  await renderRoute(customerPath(1));
  await click(button('Sign in as'));
  await click(button('Open the customer app'));
  expect(dialog()).toContainText('The browser blocked the new tab.');
  expect(server.callsTo('signInAsCustomer')).toEqual([]);
});

test('with 100,000 customers, no list or picker asks for more than a page', async () => {
  await renderRoute(`${USERS}?sort=projects&order=desc`, { scenario: 'large' });
  expect(byText(/^1–10 of 100\s000$/)).toBeVisible();
  await click(role('link', undefined, rows()[0]));
  expect(rows(card('Timeline'))[0]).toBeVisible();
  await visit(EMAILS);
  await click(button('Write an email'));
  await fill(select('Customer'), 'novak');
  expect(allByRole('option', /Novák/)[0]).toBeVisible();

  const limits = server.sandbox.calls.map(({ url }) => Number(url.searchParams.get('limit')));
  expect(Math.max(...limits)).toBe(20);
  expect(server.callsTo('listCustomers').length).toBeLessThan(12);
});

test('switching tabs asks about unsaved input, also after an earlier Discard', async () => {
  await renderRoute(customerPath(1, 'contact'));
  await press('x', field('First name'));
  await click(button('Discard'));
  await press('y', field('First name'));
  expect(button('Save')).not.toBeBlocked();
  await click(link('Logs'));
  expect(dialog()).toHaveAccessibleName('Unsaved changes');
});

test('a note takes no input while it is being saved', async () => {
  await renderRoute(customerPath(2));
  await click(button('Add note'));
  await fill(field('New note'), 'First');
  const answer = hold(/\/notes$/);
  await click(button('Save', card('Staff notes')));
  expect(field('New note').matches(':disabled, [readonly]')).toBe(true);
  await answer.release();
  await click(button('Add note'));
  expect(field('New note')).toHaveValue('');
});

test('what is typed during a save stays, unsaved', async () => {
  await renderRoute(`${customerPath(2)}/contact`);
  const save = hold('/api/admin/user-profile/2');
  await fill(field('Email'), 'first@example.test');
  await click(button('Save'));
  expect(save.held).not.toEqual([]);
  await fill(field('Email'), 'second@example.test');
  await save.release();

  expect(server.sandbox.store.get('customers', 2).email).toBe('first@example.test');
  expect(field('Email')).toHaveValue('second@example.test');
  await click(link('Dashboard', menu()));
  expect(question()).toBeVisible();
});

test('Discard waits for a save, and takes its failure away', async () => {
  allowErrors(/503/);
  await renderRoute(`${customerPath(2)}/contact`);
  const saved = field('First name').value;
  server.switch('updateCustomerProfile', 503);
  await fill(field('First name'), 'Oops');
  const save = hold(/profile\/user/);
  await click(button('Save'));
  expect(button('Discard')).toBeBlocked();
  await save.release();
  expect(role('alert')).toContainText('Not saved');
  await click(button('Discard'));
  expect(allByRole('alert')).toHaveLength(0);
  expect(field('First name')).toHaveValue(saved);

  await fill(field('First name'), 'Oops again');
  await click(button('Save'));
  expect(role('alert')).toContainText('Not saved');
  await fill(field('First name'), saved);
  await click(link('Dashboard', menu()));
  expect(address()).toBe('/dashboard');
});
