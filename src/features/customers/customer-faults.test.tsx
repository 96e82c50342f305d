import { expect, test, vi } from 'vitest';

import { click, expectSettled, fill, press } from '@/testing/actions';
import { hold, server } from '@/testing/network';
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
  await fill(field('New note'), 'First');
  const answer = hold(/\/notes$/);
  await click(button('Add note'));
  expect(field('New note').matches(':disabled, [readonly]')).toBe(true);
  await answer.release();
  expect(field('New note')).toHaveValue('');
  expect(field('New note').matches(':disabled, [readonly]')).toBe(false);
});
