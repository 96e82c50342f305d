import { expect, test } from 'vitest';

import {
  check,
  choose,
  click,
  confirm,
  expectFlash,
  expectSettled,
  fill,
  rareAction,
} from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { goOffline, rewrite, server } from '@/testing/network';
import { projectPath, PROJECTS } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  detail,
  dialog,
  field,
  link,
  menu,
  role,
  rows,
  rowsWith,
  select,
} from '@/testing/queries';
import { address, goBack, renderRoute } from '@/testing/render-route';

test.each([
  ['Owner', 1, 'getInvoiceProfile'],
  ['Subscription limits', 1, 'getProjectLimits'],
  ['Settings', 1, 'getPlanComparison'],
  ['Users', 1, 'listProjectMembers'],
  ['Order history', 1, 'listProjectOrders'],
  ['Requests', 1, 'listValidationRequests'],
  ['Usage', 1, 'getProjectUsageGraph'],
  ['History', 1, 'listProjectHistory'],
  ['Pay-as-you-go credits', 3, 'getProjectWallet'],
  ['Credit ledger', 3, 'listCreditLedger'],
  ['API keys', 3, 'listApiKeys'],
])('the card %s fails alone, and comes back on Retry', async (name, id, call) => {
  allowErrors(/503/);
  const recover = server.switch(call, 503);
  await renderRoute(projectPath(id));
  expect(role('alert', undefined, card(name))).toBeVisible();
  expectSettled();
  expect(allByRole('alert')).toHaveLength(1);
  recover();
  await click(button('Retry', card(name)));
  expect(allByRole('alert')).toHaveLength(0);
});

test.each(['[]', 'null'])('limits and a graph sent as %s are empty states', async (json) => {
  rewrite(/\/project\/1\/limits|\/graph\/1\?/, () => JSON.parse(json));
  await renderRoute(projectPath(1));
  expect(card('Subscription limits')).toContainText('None at present');
  expect(card('Usage')).toContainText('No data for this period');
  expectSettled();
  expect(allByRole('alert')).toHaveLength(0);
});

test('with only the documented calls, the page works and the rest is left out or says why', async () => {
  allowErrors(/404/);
  await renderRoute(projectPath(1), { scenario: 'documented' });
  expect(card('Requests')).toContainText('cannot filter the list by project');
  expectSettled();
  expect(allByRole('alert')).toHaveLength(0);
  expect(allByRole('region', 'History')).toHaveLength(0);

  await check(role('switch', 'Internal project'));
  await click(button('Save', card('Settings')));
  await expectFlash('The settings are saved.');
  await fill(field('New domain 1'), 'new.example');
  await click(button('Save', card('Alternative domains')));
  expect(button('Remove new.example')).toBeVisible();
  await click(button('Assign product'));
  await choose(select('Product'), 'Web Pro');
  await fill(field('Valid to'), '2026-09-01 20:30');
  await click(button('Assign', dialog()));
  expect(detail('Plan', card('Subscription services'))).toHaveText('Web Pro');
  await confirm('Remove', rowsWith('Accepted', card('Users')).at(-1));
  await click(await rareAction('Archive'));
  await click(button('Archive', dialog()));
  expect(rows()).toHaveLength(10);
});

test('support, who cannot open orders, sees their numbers without links', async () => {
  await renderRoute(projectPath(1), { account: 'support' });
  expect(card('Order history')).toContainText('OBJ-');
  expectSettled();
  expect(all('a[href*="/orders"]')).toHaveLength(0);
});

test('a delete that is confirmed offline is never sent later', async () => {
  allowErrors(/No answer/);
  await renderRoute(projectPath(1));
  expectSettled();
  await click(await rareAction('Delete'));
  expect(dialog()).toBeVisible();
  const goOnline = await goOffline();
  await click(button('Delete', dialog()));
  expect(dialog()).toContainText('The server cannot be reached.');
  await goOnline();
  await click(button('Cancel', dialog()));
  await click(link('All projects', menu()));
  expect(byText('1–10 of 600')).toBeVisible();
  expect(server.callsTo('deleteProject')).toEqual([]);
});

test('Back asks about an unsaved setting each time', async () => {
  await renderRoute(`${PROJECTS}?search=expedice`);
  await click(allByRole('link', / expedice$/)[0]);
  const internal = () => role('switch', 'Internal project');
  const wasInternal = internal().checked;
  await click(internal());
  await goBack();
  await click(button('Cancel', dialog()));
  expect(internal().checked).toBe(!wasInternal);
  await goBack();
  await click(button('Leave page', dialog()));
  expect(address()).toBe(`${PROJECTS}?search=expedice`);
});
