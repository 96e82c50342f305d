import { expect, test, vi } from 'vitest';

import { blur, choose, click, confirm, fill, rareAction } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { ORDERS, projectPath, PROJECTS } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  detail,
  dialog,
  field,
  hasText,
  link,
  role,
  row,
  rows,
  select,
  title,
  toasts,
  views,
} from '@/testing/queries';
import { expectLasting, renderRoute, visit } from '@/testing/render-route';

const status = () => card('Service status');

test('a web project shows its facts, its owner and its plan', async () => {
  const { name } = server.sandbox.store.get('projects', 1);
  await renderRoute(projectPath(1));

  expect(title()).toHaveText(`Project ${name}`);
  expect(allByRole('link', undefined, role('navigation', 'Breadcrumbs'))).toHaveText([
    'Home',
    'Projects',
  ]);
  expect(detail('ID', card('General info'))).toHaveText('1');
  expect(link('Open in the customer app').getAttribute('href')).toMatch(
    /customer-app\/projects\/1$/,
  );
  expect(role('link', undefined, detail('User', card('Owner')))).toHaveAttribute(
    'href',
    '/validation/users/1',
  );
  expect(detail('Company ID', card('Owner'))).toHaveText(/^\d{8}$/);
  expect(detail('Price', card('Subscription services'))).toHaveText('390 Kč monthly');
  expect(detail('Address', card('Subscription limits'))).toHaveText('2 000');
  expect(detail('Address', card('Request prices over limit'))).toHaveText('0,139 Kč');
  expect(detail('Address', card('Current period usage'))).toHaveText(
    /^[\d\s]+\/ 2\s000 \(remaining: [\d\s]+\)$/,
  );
  expect(role('link', undefined, rows(card('Order history'))[0]).getAttribute('href')).toMatch(
    /\/orders\/\d+$/,
  );
});

test.each([
  [1, 'Web', ['Subscription limits', 'Alternative domains']],
  [3, 'API', ['API keys', 'Credit ledger']],
  [42, 'DB', []],
  [32, 'Application', []],
])('project %i has the cards of the type %s', async (id, type, cards) => {
  const optional = /^(Alternative domains|Subscription limits|API keys|Credit ledger)$/;
  await renderRoute(projectPath(id));
  expect(detail('Type', card('General info'))).toHaveText(type);
  expect(allByRole('heading', optional)).toHaveText(cards);
  expect(card('Pay-as-you-go credits')).toBeVisible();
});

test('a project may lack its owner or its invoice profile', async () => {
  await renderRoute(projectPath(8));
  expect(card('Owner')).toContainText('Invoice profile not found');
  await visit(projectPath(7));
  expect(card('General info')).toBeVisible();
  expect(allByRole('region', 'Owner')).toHaveLength(0);
});

test('the page says when it is loading, has no id, or finds no project', async () => {
  allowErrors(/404/);
  await renderRoute(`${PROJECTS}/undefined`);
  expect(byText('No id provided')).toBeVisible();

  const answer = hold('/api/admin/projects/99999');
  await visit(projectPath(99_999));
  expect(byText('Loading…')).toBeVisible();
  await answer.release();
  expect(dialog()).toHaveAccessibleName('Project not found');
  expect(link('Go to orders', dialog())).toHaveAttribute('href', ORDERS);
  await click(link('Go to projects', dialog()));
  expect(title()).toHaveText('Projects');
});

test('a project over its limit says so, and is told which plan would cost less', async () => {
  await renderRoute(projectPath(10));
  expect(status()).toContainText('the limit is reached for: Address');
  expect(card('Settings')).toContainText(/Switch to Web .*: it would have saved [\d\s,]+Kč/);
  expect(rows(card('Settings'))).toHaveLength(6);
  await visit(projectPath(9));
  expect(card('Settings')).toContainText('Not enough data');
});

test('archiving leads to the list, and the project can be restored', async () => {
  await renderRoute(projectPath(1));
  await fill(field('New domain 1'), 'unsaved.example');
  await click(await rareAction('Archive'));
  await click(button('Archive', dialog()));

  expect(toasts()).toContain('is archived.');
  expect(title()).toHaveText('Projects');
  expect(rows()).toHaveLength(10);
  await click(link(/^Archived/, views()));
  expect(rows()[0]).toContainText('Archived');

  await visit(projectPath(1));
  expect(status()).toContainText('Not serving: the project was archived on 20. 7. 2026.');
  await click(button('Restore', status()));
  await expectLasting(() => expect(status()).toContainText(/^Serving/));
});

test('a delete that fails says so, and one that works leaves the page', async () => {
  allowErrors(/503.*admin\/project\/1$/);
  const recover = server.switch('deleteProject', 503);
  await renderRoute(projectPath(1));
  await fill(field('New domain 1'), 'unsaved.example');
  await click(await rareAction('Delete'));
  await click(button('Delete', dialog()));
  expect(dialog()).toContainText('Error deleting the project');

  recover();
  await click(button('Delete', dialog()));
  expect(title()).toHaveText('Projects');
  await expectLasting(() => expect(byText('1–10 of 599')).toBeVisible());
});

test('keys are disabled, enabled and revoked, and counted against the limit', async () => {
  await renderRoute(projectPath(3));
  const keys = () => card('API keys');
  expect(keys()).toContainText('2 of 3 allowed');
  await click(button('Disable: Produkce', keys()));
  await expectLasting(() => expect(row('Produkce', keys())).toContainText('Disabled'));
  await click(button('Enable: Produkce', keys()));
  await expectLasting(() => expect(row('Produkce', keys())).toContainText('Active'));
  await confirm('Revoke', row('Produkce', keys()));
  await expectLasting(() => expect(keys()).toContainText('1 of 3 allowed'));
});

test('requests come a hundred at a time, can be narrowed, and show their correction', async () => {
  await renderRoute(projectPath(10));
  const requests = () => card('Requests');
  expect(rows(requests())).toHaveLength(100);
  expect(allByRole('columnheader', 'Credits', requests())).toHaveLength(0);
  expect(all('[title]', requests()).find(({ title }) => /^https:.{50,}/.test(title))).toHaveText(
    /^.{50}…$/,
  );
  await click(button('Next page', requests()));
  expect(requests()).toContainText('101–200 of');

  await choose(select('Service', requests()), 'Email');
  await choose(select('Validity', requests()), 'Corrected');
  expect(rows(requests()).filter((each) => !hasText(each, /^Email.*Corrected\d/))).toHaveLength(0);
  await click(byText('email.validate', rows(requests())[0]));
  expect(byText('Corrected to', rows(requests())[0])).toBeVisible();
  expect(server.callsTo('listValidationRequests').at(-1).url.searchParams.get('offset')).toBe('0');

  await visit(projectPath(3));
  expect(role('columnheader', 'Credits', requests())).toBeVisible();
});

test('the graph starts a month back, and counts whole days when the clocks change', async () => {
  vi.setSystemTime('2026-03-31T10:00:00Z');
  await renderRoute(projectPath(1));
  const usage = () => card('Usage');
  expect(field('From', usage())).toHaveValue('28. 2. 2026');
  await fill(field('From', usage()), '28. 3. 2026');
  await fill(field('To', usage()), '30. 3. 2026');
  await blur(field('To', usage()));

  expect(all('tbody th', usage())).toHaveText(['28. 3. 2026', '29. 3. 2026', '30. 3. 2026']);
  expect(
    Object.fromEntries(server.callsTo('getProjectUsageGraph').at(-1).url.searchParams),
  ).toEqual({
    from: '2026-03-27T23:00:00+00:00',
    to: '2026-03-30T21:59:59+00:00',
    interval: '1d',
  });
});
