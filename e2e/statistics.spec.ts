import { card, detail, rows } from './support/helpers';
import { expect, test } from './support/test';

test('the dashboard shows four periods, both top lists and both charts', async ({
  page,
  server,
}) => {
  await page.goto('/dashboard');
  for (const name of ['Income without VAT', 'Orders', 'Requests', 'Credit usage']) {
    const month = detail(card(page, name), 'Last month');
    await expect(month).toHaveText(/^[1-9][\d\s,]+(Kč)?[+−]?\d+\s% against the 30 days before/);
    await expect(month.locator('svg')).toBeVisible();
  }
  for (const period of ['Today', 'Yesterday', 'Last week']) {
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
