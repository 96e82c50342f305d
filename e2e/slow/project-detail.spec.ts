import {
  button,
  card,
  confirm,
  detail,
  dialog,
  expectLasting,
  expectSettled,
  fail,
  field,
  hold,
  link,
  ORDERS,
  projectPath,
  PROJECTS,
  row,
  rows,
  select,
  title,
  toasts,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const status = (page) => card(page, 'Service status');

test('a web project shows its facts, its owner and its plan', async ({ page, server }) => {
  const { name } = server.sandbox.store.get('projects', 1);
  await page.goto(projectPath(1));

  await expect(title(page)).toHaveText(`Project ${name}`);
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link')).toHaveText([
    'Home',
    'Projects',
  ]);
  await expect(detail(card(page, 'General info'), 'ID')).toHaveText('1');
  await expect(link(page, 'Open in the customer app')).toHaveAttribute(
    'href',
    /customer-app\/projects\/1$/,
  );
  await expect(detail(card(page, 'Owner'), 'User').getByRole('link')).toHaveAttribute(
    'href',
    '/validation/users/1',
  );
  await expect(detail(card(page, 'Owner'), 'Company ID')).toHaveText(/^\d{8}$/);
  await expect(detail(card(page, 'Subscription services'), 'Price')).toHaveText('390 Kč monthly');
  await expect(detail(card(page, 'Subscription limits'), 'Address')).toHaveText('2 000');
  await expect(detail(card(page, 'Request prices over limit'), 'Address')).toHaveText('0,139 Kč');
  await expect(detail(card(page, 'Current period usage'), 'Address')).toHaveText(
    /^[\d\s]+\/ 2\s000 \(remaining: [\d\s]+\)$/,
  );
  await expect(rows(card(page, 'Order history')).first().getByRole('link')).toHaveAttribute(
    'href',
    /\/orders\/\d+$/,
  );
});

test('each type has the cards that fit it', async ({ page }) => {
  const optional = /^(Alternative domains|Subscription limits|API keys|Credit ledger)$/;
  for (const [id, type, cards] of [
    [1, 'Web', ['Subscription limits', 'Alternative domains']],
    [3, 'API', ['Credit ledger', 'API keys']],
    [42, 'DB', []],
    [32, 'Application', []],
  ]) {
    await page.goto(projectPath(id));
    await expect(detail(card(page, 'General info'), 'Type')).toHaveText(type);
    await expect(page.getByRole('heading', { name: optional })).toHaveText(cards);
    await expect(card(page, 'Pay-as-you-go credits')).toBeVisible();
  }
});

test('a project may lack its owner or its invoice profile', async ({ page }) => {
  await page.goto(projectPath(8));
  await expect(card(page, 'Owner')).toContainText('Invoice profile not found');
  await page.goto(projectPath(7));
  await expect(card(page, 'General info')).toBeVisible();
  await expect(card(page, 'Owner')).toHaveCount(0);
});

test('says that it loads, that it has no id, or that the project is not there', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/404/);
  await page.goto(`${PROJECTS}/undefined`);
  await expect(page.getByText('No id provided')).toBeVisible();

  const answer = await hold(page, '**/api/admin/projects/99999');
  await page.goto(projectPath(99_999));
  await expect(page.getByText('Loading…')).toBeVisible();
  answer.release();
  await expect(dialog(page)).toHaveAccessibleName('Project not found');
  await expect(link(dialog(page), 'Go to orders')).toHaveAttribute('href', ORDERS);
  await link(dialog(page), 'Go to projects').click();
  await expect(title(page)).toHaveText('Projects');
});

test('the header stays, and its index leads to a section', async ({ page }) => {
  await page.goto(projectPath(1));
  await expectSettled(page);
  const entry = button(page.getByRole('navigation', { name: 'Sections' }), 'Requests');
  await entry.click();

  await expect(card(page, 'Requests').getByRole('heading')).toBeInViewport();
  await expect(title(page)).toBeInViewport();
  await expect(entry).toHaveAttribute('aria-current', 'location');
});

test('the status line names the cause, and its fix ends it', async ({ page }) => {
  await page.goto(projectPath(11));
  await expect(status(page)).toContainText('Not serving: the project is out of credit.');
  await button(status(page), 'Grant credits').click();
  await field(page, 'Credits').fill('1 234,50');
  await field(page, 'Reason').fill('Outage');
  await button(dialog(page), 'Grant').click();

  await expectLasting(page, async () => {
    await expect(status(page)).toHaveText('Serving requests.');
    await expect(row(card(page, 'Pay-as-you-go credits'), 'Outage')).toContainText('1 234,50');
    await expect(detail(page, 'Lasts at this rate, or until it expires')).toHaveText(/\d+ days?/);
    await expect(rows(card(page, 'Credit ledger')).first()).toContainText('1 234,50');
    await expect(rows(card(page, 'History')).first()).toContainText(
      /Alena Králová.*Credits granted.*Reason: Outage/,
    );
  });
});

test('a project over its limit says so, and is told which plan would cost less', async ({
  page,
}) => {
  await page.goto(projectPath(10));
  await expect(status(page)).toContainText('the limit is reached for: Address');
  await expect(card(page, 'Settings')).toContainText(
    /Switch to Web .*: it would have saved [\d\s,]+Kč/,
  );
  await expect(rows(card(page, 'Settings'))).toHaveCount(6);
  await page.goto(projectPath(9));
  await expect(card(page, 'Settings')).toContainText('Not enough data');
});

test('archiving leads to a list that still works, and the project can be restored', async ({
  page,
}) => {
  await page.goto(projectPath(1));
  await field(page, 'New domain 1').fill('unsaved.example');
  await button(page, 'Archive').click();
  await button(dialog(page), 'Archive').click();

  await expect(toasts(page)).toContainText('is archived.');
  await expect(title(page)).toHaveText('Projects');
  await expect(rows(page)).toHaveCount(10);
  await page.setViewportSize({ width: 1440, height: 400 });
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
  await link(views(page), /^Archived/).click();
  await expect(rows(page).first()).toContainText('Archived');

  await page.goto(projectPath(1));
  await expect(status(page)).toContainText('Not serving: the project was archived on 20. 7. 2026.');
  await button(status(page), 'Restore').click();
  await expectLasting(page, () => expect(status(page)).toContainText(/^Serving/));
});

test('a delete that fails says so, and one that works leaves the page', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/503.*admin\/project\/1$/);
  const recover = await fail(page, '**/api/admin/project/1');
  await page.goto(projectPath(1));
  await field(page, 'New domain 1').fill('unsaved.example');
  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expect(dialog(page)).toContainText('Error deleting the project');

  await recover();
  await button(dialog(page), 'Delete').click();
  await expect(title(page)).toHaveText('Projects');
  await expectLasting(page, () => expect(page.getByText('1–10 of 599')).toBeVisible());
});

test('keys are disabled, enabled and revoked, and counted against the limit', async ({ page }) => {
  await page.goto(projectPath(3));
  const keys = card(page, 'API keys');
  await expect(keys).toContainText('2 of 3 allowed');
  await button(keys, 'Disable: Produkce').click();
  await expectLasting(page, () => expect(row(keys, 'Produkce')).toContainText('Disabled'));
  await button(keys, 'Enable: Produkce').click();
  await expectLasting(page, () => expect(row(keys, 'Produkce')).toContainText('Active'));
  await confirm(page, row(keys, 'Produkce'), 'Revoke');
  await expectLasting(page, () => expect(keys).toContainText('1 of 3 allowed'));
});

test('requests come a hundred at a time, can be narrowed, and show their correction', async ({
  page,
  server,
}) => {
  await page.goto(projectPath(10));
  const requests = card(page, 'Requests');
  await expect(rows(requests)).toHaveCount(100);
  await expect(requests.getByRole('columnheader', { name: 'Credits' })).toHaveCount(0);
  await expect(requests.getByTitle(/^https:.{50,}/).first()).toHaveText(/^.{50}…$/);
  await button(requests, 'Next page').click();
  await expect(requests).toContainText('101–200 of');

  await select(requests, 'Service').selectOption('Email');
  await select(requests, 'Validity').selectOption('Corrected');
  await expect(rows(requests).filter({ hasNotText: /^Email.*Corrected\d/s })).toHaveCount(0);
  await rows(requests).first().getByText('email.validate').click();
  await expect(rows(requests).first().getByText('Corrected to')).toBeVisible();
  expect(server.callsTo('listValidationRequests').at(-1).url.searchParams.get('offset')).toBe('0');

  await page.goto(projectPath(3));
  await expect(requests.getByRole('columnheader', { name: 'Credits' })).toBeVisible();
});

test('the graph starts a month back, and counts whole days when the clocks change', async ({
  page,
  server,
}) => {
  await page.clock.setFixedTime('2026-03-31T10:00:00Z');
  await page.goto(projectPath(1));
  const usage = card(page, 'Usage');
  await expect(field(usage, 'From')).toHaveValue('28. 2. 2026');
  await field(usage, 'From').fill('28. 3. 2026');
  await field(usage, 'To').fill('30. 3. 2026');
  await field(usage, 'To').blur();

  await expect(usage.locator('tbody th')).toHaveText(['28. 3. 2026', '29. 3. 2026', '30. 3. 2026']);
  expect(
    Object.fromEntries(server.callsTo('getProjectUsageGraph').at(-1).url.searchParams),
  ).toEqual({
    from: '2026-03-27T23:00:00+00:00',
    to: '2026-03-30T21:59:59+00:00',
    interval: '1d',
  });
});
