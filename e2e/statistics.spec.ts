import {
  button,
  card,
  detail,
  expectSettled,
  fail,
  field,
  hold,
  rewrite,
  rows,
  useCzech,
} from './support/helpers';
import { expect, test } from './support/test';

const lastQuery = (server, operation) =>
  Object.fromEntries(server.callsTo(operation).at(-1).url.searchParams);

test('the dashboard shows four periods, both top lists and both charts', async ({
  page,
  server,
}) => {
  await page.goto('/dashboard');
  for (const period of ['Today', 'Yesterday', 'Last week', 'Last month']) {
    await expect(detail(card(page, 'Requests'), period)).toHaveText(/^[1-9][\d\s]+$/);
    await expect(detail(card(page, 'Credit usage'), period)).toHaveText(/^[\d\s]+,\d{10}$/);
    await expect(detail(card(page, 'Orders'), period)).toHaveText(/^\d+$/);
    await expect(detail(card(page, 'Income without VAT'), period)).toHaveText(
      /^[\d\s,]+Kč[\d\s,]+€$/,
    );
  }
  await expect(card(page, 'Top 10 projects by requests').getByRole('listitem')).toHaveCount(10);
  await expect(card(page, 'Top 10 projects by credits').getByRole('listitem')).toHaveText(
    Array(10).fill(/,\d{8}$/),
  );
  const asked = server.callsTo('listTopProjects').map(({ url }) => url.search);
  expect(new Set(asked)).toEqual(
    new Set(['api', 'web'].map((type) => `?limit=10&offset=0&type=${type}`)),
  );

  await expect(rows(card(page, 'Usage by day'))).toHaveCount(30);
  await expect(rows(card(page, 'Usage by hour'))).toHaveCount(24);
  const chart = card(page, 'Usage by day').locator('canvas');
  await expect(chart).toHaveCSS('height', '350px');
  await chart.hover();
  await expect(page.locator('.chart-tooltip')).toHaveText(/2026Requests[\d\s]+Credits/);
  await expect(page.locator('.chart-tooltip').locator('..')).toHaveCSS('width', '280px');
});

test('each block loads and fails alone', async ({ page, allowErrors }) => {
  allowErrors(/503/);
  const recover = await fail(page, /bottom-tiles/);
  await hold(page, /graph\/hourly/);
  await page.goto('/dashboard');

  await expect(card(page, 'Orders').getByRole('alert')).toContainText('error 503');
  await expect(card(page, 'Usage by hour').getByRole('status', { name: 'Loading…' })).toBeVisible();
  await expect(detail(card(page, 'Requests'), 'Today')).toHaveText(/\d/);
  await expect(rows(card(page, 'Usage by day'))).toHaveCount(30);

  await recover();
  await button(card(page, 'Orders'), 'Retry').click();
  await expect(detail(card(page, 'Income without VAT'), 'Today')).toContainText('Kč');
});

test('a day picked in Los Angeles is the day that is sent and shown', async ({ page, server }) => {
  await page.goto('/dashboard');
  const hourly = card(page, 'Usage by hour');
  await button(hourly, 'Open the calendar').click();
  await expect(button(page, /21 July 2026/)).toBeDisabled();
  await button(page, /15 July 2026/).click();

  await expect(field(hourly, 'Day')).toHaveValue('15. 7. 2026');
  await expect.poll(() => lastQuery(server, 'getHourlyUsage')).toEqual({ date: '2026-07-15' });
  await page.reload();
  await expect(field(hourly, 'Day')).toHaveValue('15. 7. 2026');
});

test('a range over the change of the clocks has three whole days', async ({ page, server }) => {
  await page.goto('/dashboard');
  await field(page, 'From').fill('28.3.2026');
  await expect(page).toHaveURL(/from=2026-03-28/);
  await field(page, 'To').fill('2026-03-30');

  await expect(rows(card(page, 'Usage by day')).locator('th')).toHaveText([
    '28. 3. 2026',
    '29. 3. 2026',
    '30. 3. 2026',
  ]);
  expect(lastQuery(server, 'getUsageChart')).toEqual({
    from: '2026-03-27T23:00:00+00:00',
    to: '2026-03-30T21:59:59+00:00',
    interval: '1d',
  });
});

test('a month back from 31 March starts on 28 February', async ({ page }) => {
  await page.clock.setSystemTime('2026-03-31T10:00:00Z');
  await page.goto('/dashboard');
  await page.getByLabel('Period').selectOption('Past month');
  await expect(field(page, 'From')).toHaveValue('28. 2. 2026');
  await expect(field(page, 'To')).toHaveValue('31. 3. 2026');
});

test('a range cannot be in the future or malformed', async ({ page, server }) => {
  await page.goto('/dashboard?from=nonsense&to=2099-01-01');
  const mistakes = [
    ['To', '21. 7. 2026', 'Not after 20. 7. 2026'],
    ['From', '22. 7. 2026', 'Not after 20. 7. 2026'],
    ['From', '31. 2. 2026', 'Enter a date, such as 15. 7. 2026'],
  ];
  for (const [name, text, message] of mistakes) {
    await field(page, name).fill(text);
    await field(page, name).blur();
    await expect(field(page, name)).toHaveAccessibleDescription(message);
    await expect(field(page, name)).toHaveValue(text);
  }
  expect(server.callsTo('getUsageChart')).toHaveLength(1);
});

test('Czech nouns agree with their numbers', async ({ page }) => {
  await useCzech(page);
  for (const [count, text] of [
    [1, '1 kredit'],
    [2, '2 kredity'],
    [5, '5 kreditů'],
    [1.5, '1,5 kreditu'],
  ]) {
    await rewrite(page, /graph\/hourly/, () => ({ hours: [0], requests: [3], credits: [count] }));
    await page.goto('/dashboard');
    await expect(
      page.getByRole('img', { name: `Celkem 3 požadavky a ${text}`, exact: true }),
    ).toBeVisible();
  }
});

test('an empty map sent as a list or as null is an empty state or a dash', async ({ page }) => {
  for (const nothing of [[], null]) {
    await rewrite(page, /requests-stats/, () => nothing);
    await page.goto('/dashboard');
    await expectSettled(page);
    await expect(page.getByText('No data for this period')).toHaveCount(2);
    await expect(page.getByText('No project had any traffic')).toHaveCount(2);
    await expect(detail(card(page, 'Requests'), 'Today')).toHaveText('–');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a range moves forward by typing its start first', async ({ page }) => {
  await page.goto('/dashboard?from=2026-06-01&to=2026-06-10');
  await field(page, 'From').fill('1. 7. 2026');
  await expect(field(page, 'From')).toHaveAccessibleDescription(
    'The start cannot be after the end',
  );
  await field(page, 'To').fill('15. 7. 2026');
  await expect(page).toHaveURL('/dashboard?from=2026-07-01&to=2026-07-15');
});
