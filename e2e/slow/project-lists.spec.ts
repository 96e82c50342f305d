import {
  button,
  card,
  confirm,
  detail,
  dialog,
  expectLasting,
  field,
  link,
  PROJECTS,
  row,
  rowLinks,
  rows,
  toasts,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const queue = (name, state) => `${PROJECTS}/${name}?state=${state}`;

test('each view holds what its name says', async ({ page }) => {
  await page.goto(PROJECTS);
  for (const [view, text] of [
    ['Demos ending', /demo_(web|api)/],
    ['Over limit', /Over limit|Limit reached/],
    ['Archived', /Restore/],
  ]) {
    await link(views(page), new RegExp(`^${view}`)).click();
    await expect(row(page, text)).toHaveCount(10);
  }
  await link(views(page), /^Internal/).click();
  await expect(rows(page)).toHaveCount(6);
});

test('a demo is prolonged and an archived project restored from their rows', async ({ page }) => {
  await page.goto(`${PROJECTS}?demoEnding=yes&archived=no`);
  const demo = await rows(page).first().getByRole('link').getAttribute('href');
  await button(rows(page).first(), /^Prolong demo/).click();
  await field(page, 'Valid to').fill('30. 9. 2026');
  await button(dialog(page), 'Prolong').click();
  await expect(toasts(page)).toContainText('The demo is prolonged.');
  await page.goto(demo);
  await expect(card(page, 'Tariffs')).toContainText('30. 9. 2026 23:59');

  await page.goto(`${PROJECTS}?archived=yes`);
  await button(rows(page).first(), /^Restore/).dblclick();
  await expectLasting(page, () =>
    expect(link(views(page), /^Archived/)).toHaveText(/Archived\s*10$/),
  );
});

test('an overlimit is billed or waived', async ({ page }) => {
  await page.goto(queue('overlimits', 'open'));
  await confirm(page, rows(page).first(), 'Bill');
  await button(rows(page).first(), /^Waive/).click();
  await button(dialog(page), 'Waive').click();
  await expect(dialog(page)).toContainText('Fill this in');
  await field(page, 'Reason').fill('Our outage');
  await button(dialog(page), 'Waive').click();
  await expect(toasts(page)).toContainText('The overlimit is waived.');

  await page.goto(queue('overlimits', 'waived'));
  await expect(row(page, 'Our outage')).toHaveCount(1);
  await row(page, 'Our outage').getByRole('checkbox').check();
  await button(page, 'Bill').click();
  await expect(dialog(page)).toContainText('Its state does not allow it');
  await page.goto(queue('overlimits', 'billed'));
  await rowLinks(page).first().click();
  await expect(detail(page, 'Type')).toHaveText('Requests over limit');
});

test('a proforma is issued once, even from a list that is out of date', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/409/);
  await page.goto(`${PROJECTS}/yearly-invoicing-state?state=upcoming&page=2`);
  await confirm(page, rows(page).first(), 'Issue proforma');
  const { number } = server.sandbox.store.all('orders').at(-1);

  const { send } = await server.signIn();
  const { body } = await send('GET', '/api/admin/yearly-plans?filter[state]=upcoming&offset=10');
  await send('POST', `/api/admin/yearly-plans/${body.data[0].id}/proforma`);
  await button(rows(page).first(), /^Issue proforma/).click();
  await button(dialog(page), 'Issue proforma').click();
  await expect(dialog(page)).toContainText('This plan does not wait for a proforma.');

  await button(dialog(page), 'Back').click();
  await page.goto(`${PROJECTS}/yearly-invoicing-state?search=${number}`);
  await expect(rows(page)).toContainText(['Proforma issued']);
});

test('a failed job is retried and advances by itself, and a waiting one is cancelled', async ({
  page,
  server,
}) => {
  await page.goto(`${PROJECTS}/offline-validations`);
  await confirm(page, rows(page).first(), 'Cancel job');
  const failed = rows(page).nth(4);
  await button(failed, /^Retry/).click();
  await expectLasting(page, async () => {
    await expect(rows(page).first()).toContainText('Cancelled');
    await expect(failed).toContainText(/0 %.*Running/);
  });

  server.advanceClock(60_000);
  await page.clock.fastForward(5000);
  await expect(failed).not.toContainText('–––');
});

test('an A/B test is started, paused and finished', async ({ page }) => {
  await page.goto(`${PROJECTS}/ab-tests`);
  const draft = rows(page).nth(2);
  await expect(draft).toContainText('Draft');
  await button(draft, /^Start/).click();
  await expectLasting(page, () => expect(draft).toContainText('Running'));
  await button(draft, /^Pause/).click();
  await expectLasting(page, () => expect(draft).toContainText('Paused'));
  await confirm(page, draft, 'Finish');
  await expectLasting(page, () => expect(draft).toContainText('Finished'));
  await expect(draft.getByRole('button')).toHaveCount(0);
});
