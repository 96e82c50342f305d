import { strFromU8, unzipSync } from 'fflate';

import {
  button,
  card,
  detail,
  download,
  expectSettled,
  ORDERS,
  rowLinks,
  searchBox,
} from '../support/helpers';
import { expect, test } from '../support/test';

test('the large order list pages, sorts and searches with as many requests as the default one', async ({
  page,
  server,
}) => {
  async function countRequests() {
    await page.goto('about:blank');
    const before = server.sandbox.calls.length;
    // Each step ends when the page after its own has been fetched ahead.
    const step = (action, nextPage) =>
      Promise.all([page.waitForResponse(nextPage, { timeout: 120_000 }), action()]);
    await step(() => page.goto(ORDERS), /offset=10$/);
    await step(() => button(page, 'Next page').press('Enter'), /offset=20$/);
    await step(() => button(page, 'Customer').press('Enter'), /offset=10&sort=customer/);
    await step(() => searchBox(page).fill('pekarna'), /offset=10&.*search=pekarna/);
    await expect(rowLinks(page)).toHaveCount(10);
    return server.sandbox.calls
      .slice(before)
      .map(({ url }) => url.pathname + url.search)
      .sort();
  }

  const usual = await countRequests();
  await server.sandbox.switchScenario('large');
  expect(await countRequests()).toEqual(usual);
  expect(server.sandbox.store.all('customers')).toHaveLength(100_000);

  await page.goto('/dashboard');
  await expect(detail(card(page, 'Orders'), 'Last month')).toHaveText(/\d\s\d{3}/);
});

test.describe(() => {
  test.use({ scenario: 'large', actionTimeout: 400_000 });

  test('200,000 rows are refused at once, and 50,000 are exported whole', async ({
    page,
    server,
  }) => {
    const dialog = page.getByRole('dialog');
    await page.goto(ORDERS);
    await button(page, 'Export').click();
    await expect(dialog).toContainText(
      /200.000 rows match.*100.000 rows at most\. Narrow the filters/,
    );
    await expect(button(dialog, 'Export')).toBeHidden();
    expect(
      server.callsTo('listOrders').filter(({ url }) => url.search.includes('limit=1000')),
    ).toEqual([]);

    const { store } = server.sandbox;
    store.replaceAll('orders', store.all('orders').slice(-50_000));
    await page.reload();
    await expectSettled(page);
    await button(page, 'Export').click();
    // The usual reader overflows its stack on a sheet of this size, so the XML is counted.
    const files = unzipSync((await download(page, button(dialog, 'Export'))).content);
    const count = (name, pattern) => strFromU8(files[name]).match(pattern).length;
    expect(count('xl/worksheets/sheet1.xml', /<row /g)).toBe(1 + 50_000);
    // Each distinct text is stored once.
    expect(count('xl/sharedStrings.xml', />OBJ-\d+</g)).toBe(50_000);
  });
});
