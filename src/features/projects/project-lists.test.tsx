import { expect, test } from 'vitest';

import { check, click, confirm, doubleClick, fill } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { PROJECTS } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  detail,
  dialog,
  field,
  link,
  role,
  row,
  rows,
  rowsWith,
  toasts,
  views,
} from '@/testing/queries';
import { expectLasting, renderRoute, visit } from '@/testing/render-route';

const queue = (name, state) => `${PROJECTS}/${name}?state=${state}`;

test('each view holds what its name says', async () => {
  await renderRoute(PROJECTS);
  for (const [view, text] of [
    ['Demos ending', /demo_(web|api)/],
    ['Over limit', /Over limit|Limit reached/],
    ['Archived', /Restore/],
  ]) {
    await click(link(new RegExp(`^${view}`), views()));
    expect(rowsWith(text)).toHaveLength(10);
  }
  await visit(`${PROJECTS}?internal=yes`);
  expect(rows()).toHaveLength(6);
});

test('a demo is prolonged and an archived project restored from their rows', async () => {
  await renderRoute(`${PROJECTS}?demoEnding=yes&archived=no`);
  const demo = role('link', undefined, rows()[0]).getAttribute('href');
  await click(button(/^Prolong demo/, rows()[0]));
  await fill(field('Valid to'), '30. 9. 2026');
  await click(button('Prolong', dialog()));
  expect(toasts()).toContain('The demo is prolonged.');
  await visit(demo);
  expect(card('Tariffs')).toContainText('30. 9. 2026 23:59');

  await visit(`${PROJECTS}?archived=yes`);
  const { length } = server.sandbox.store.all('projects').filter(({ archivedAt }) => archivedAt);
  await doubleClick(button(/^Restore/, rows()[0]));
  await expectLasting(() =>
    expect(link(/^Archived/, views())).toHaveText(`Archived ${length - 1}`),
  );
});

test('an overlimit is billed or waived', async () => {
  await renderRoute(queue('overlimits', 'open'));
  await confirm('Bill', rows()[0]);
  await click(button(/^Waive/, rows()[0]));
  await click(button('Waive', dialog()));
  expect(dialog()).toContainText('Fill this in');
  await fill(field('Reason'), 'Our outage');
  await click(button('Waive', dialog()));
  expect(toasts()).toContain('The overlimit is waived.');

  await visit(queue('overlimits', 'waived'));
  expect(rowsWith('Our outage')).toHaveLength(1);
  await check(role('checkbox', undefined, row('Our outage')));
  await click(button('Bill'));
  expect(dialog()).toContainText('Its state does not allow it');
  await visit(queue('overlimits', 'billed'));
  await click(rowLinks()[0]);
  expect(detail('Type')).toHaveText('Requests over limit');
});

test('a proforma is issued once, even from a list that is out of date', async () => {
  allowErrors(/409/);
  await renderRoute(`${PROJECTS}/yearly-invoicing-state?state=upcoming&page=2`);
  await confirm('Issue proforma', rows()[0]);
  const { number } = server.sandbox.store.all('orders').at(-1);

  const { send } = await server.signIn();
  const { body } = await send('GET', '/api/admin/yearly-plans?filter[state]=upcoming&offset=10');
  await send('POST', `/api/admin/yearly-plans/${body.data[0].id}/proforma`);
  await click(button(/^Issue proforma/, rows()[0]));
  await click(button('Issue proforma', dialog()));
  expect(dialog()).toContainText('This plan does not wait for a proforma.');

  await click(button('Back', dialog()));
  await visit(`${PROJECTS}/yearly-invoicing-state?search=${number}`);
  expect(rows()).toContainText(['Proforma issued']);
});

test('a failed job is retried and advances by itself, and a waiting one is cancelled', async () => {
  await renderRoute(`${PROJECTS}/offline-validations`);
  await confirm('Cancel job', rows()[0]);
  const failed = () => rows()[4];
  await click(button(/^Retry/, failed()));
  await expectLasting(() => {
    expect(rows()[0]).toContainText('Cancelled');
    expect(failed()).toContainText(/0 %.*Running/);
  });

  server.advanceClock(60_000);
  await passTime(5000);
  expect(failed()).not.toContainText('–––');
});

test('an A/B test is started, paused and finished', async () => {
  await renderRoute(`${PROJECTS}/ab-tests`);
  const draft = () => rows()[2];
  expect(draft()).toContainText('Draft');
  await click(button(/^Start/, draft()));
  await expectLasting(() => expect(draft()).toContainText('Running'));
  await click(button(/^Pause/, draft()));
  await expectLasting(() => expect(draft()).toContainText('Paused'));
  await confirm('Finish', draft());
  await expectLasting(() => expect(draft()).toContainText('Finished'));
  expect(allByRole('button', /^(Start|Pause|Finish)/, draft())).toHaveLength(0);
});
