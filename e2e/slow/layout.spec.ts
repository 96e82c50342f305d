import {
  button,
  card,
  expectSettled,
  menu,
  orderPath,
  ORDERS,
  rowChecks,
  rows,
  title,
  useCzech,
  views,
} from '../support/helpers';
import { openRoute } from '../support/open-route';
import { SIGNED_IN_ROUTES } from '../support/routes';
import { expect, test } from '../support/test';

test.use({ viewport: { width: 1280, height: 800 } });

const overflowingTables = (page) =>
  page
    .locator('main table')
    .evaluateAll((tables) =>
      tables
        .filter(
          ({ parentElement: box }) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1,
        )
        .map((table) => table.ariaLabel),
    );

for (const language of ['English', 'Czech'])
  test(`every table fits 1280 px in ${language}`, async ({ page }) => {
    if (language === 'Czech') await useCzech(page);
    for (const route of SIGNED_IN_ROUTES) {
      await openRoute(page, route);
      expect.soft(await overflowingTables(page), route).toEqual([]);
    }
  });

test("the dashboard's first screen has the to-do row, the four figures and the chart", async ({
  page,
}) => {
  await page.goto('/dashboard');
  await expectSettled(page);
  const tops = await page
    .getByRole('navigation', { name: 'To do' })
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
  expect(tops.length).toBeGreaterThan(5);
  expect(new Set(tops).size).toBe(1);
  for (const name of ['Income without VAT', 'Orders', 'Requests', 'Credit usage'])
    await expect(card(page, name)).toBeInViewport({ ratio: 1 });
  await expect(card(page, 'Usage by day')).toBeInViewport({ ratio: 0.8 });
});

test('on a phone, a row is a card with its name, amount and status', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${ORDERS}?status=done`);
  for (const text of [/^OBJ-/, /\d\s(Kč|€)$/, /^Paid$/])
    await expect(rows(page).first().getByText(text).first()).toBeInViewport({ ratio: 1 });
  expect(await overflowingTables(page)).toEqual([]);
});

test('a printed page has no sidebar, search box or buttons', async ({ page, server }) => {
  await page.emulateMedia({ media: 'print' });
  for (const path of [ORDERS, orderPath(server.findOrder({ status: 'waiting-payment' }))]) {
    await page.goto(path);
    await expect(rows(page).first()).toBeVisible();
    await expect(title(page)).toBeVisible();
    await expect(menu(page)).toBeHidden();
    await expect(page.getByRole('searchbox')).toHaveCount(0);
    await expect(
      button(page, /^(Search everything|Filter|Export|Mark as|More actions)/),
    ).toHaveCount(0);
  }
});

test('in forced colours, the focus, a selected row and the current tab show', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto(ORDERS);
  await expectSettled(page);
  await rowChecks(page).first().check();
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await expect(rows(page).first()).toHaveCSS('outline-style', 'solid');
  await expect(rows(page).last()).toHaveCSS('outline-style', 'none');

  const lineOf = (tab) => tab.evaluate((link) => getComputedStyle(link).borderBottom);
  const tabs = views(page).getByRole('link');
  expect(await lineOf(tabs.first())).not.toBe(await lineOf(tabs.last()));
});
