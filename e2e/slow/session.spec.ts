import {
  button,
  card,
  chooseInUserMenu,
  detail,
  expectSettled,
  hold,
  link,
  menu,
  ORDER_LIST_CALL,
  ORDERS,
  rows,
  signInWithPassword,
  title,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const REFRESH = '/api/auth/refresh';

test.beforeEach(({ allowErrors }) => allowErrors(/status of 401/));

/** The list asks for its counts and its next page after it is drawn. A late one would refresh early. */
async function openOrders(tab) {
  await Promise.all([tab.waitForResponse(/offset=10$/), tab.goto(ORDERS)]);
  await expect(views(tab).getByRole('link').filter({ hasNotText: /\d/ })).toHaveCount(0);
  await expectSettled(tab);
}

async function openTwoTabs(page) {
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) await openOrders(tab);
  return tabs;
}

for (const host of ['127.0.0.1', 'intranet.test']) {
  test.describe(`on ${host}`, () => {
    test.use({ host });

    test('two tabs with six refused requests each share one refresh', async ({
      page,
      context,
      server,
    }) => {
      const tabs = await openTwoTabs(page);
      expect(await page.evaluate(() => 'locks' in navigator)).toBe(host === '127.0.0.1');
      await server.sandbox.expireAccessTokens();
      const refresh = await hold(context, REFRESH);

      await Promise.all(tabs.map((tab) => link(menu(tab), 'Dashboard').click()));
      await expect
        .poll(() => server.sandbox.calls.filter(({ status }) => status === 401).length)
        .toBeGreaterThanOrEqual(12);
      refresh.release();

      for (const tab of tabs) {
        await expect(detail(card(tab, 'Orders'), 'Today')).toHaveText(/\d/);
        await expectSettled(tab);
        await expect(tab.getByRole('alert')).toHaveCount(0);
      }
      expect(server.callsTo('refreshTokens')).toHaveLength(1);
    });
  });
}

test('when one tab’s refresh never answers, the other takes over', async ({ page, server }) => {
  const [stuck, other] = await openTwoTabs(page);
  await server.sandbox.expireAccessTokens();
  const refresh = await hold(stuck, REFRESH);
  const givenUp = stuck.waitForEvent('requestfailed', {
    predicate: (request) => request.url().endsWith('/auth/refresh'),
    timeout: 0,
  });
  await button(stuck, 'Next page').click();
  await refresh.arrived;

  await button(other, 'Last page').click();
  await expect
    .poll(() =>
      server
        .callsTo('listOrders')
        .some(({ url, status }) => status === 401 && url.search.includes('offset=1490')),
    )
    .toBe(true);
  await page.clock.fastForward(15_000);

  // The page's number shows at once, over the old rows.
  await expect(rows(other).last()).toContainText(server.sandbox.store.get('orders', 1).number);
  await givenUp;
  await expect(stuck.getByText('11–20 of')).toBeVisible();
  await expectSettled(stuck);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);
});

test('signing out leaves nothing for the next person, in any tab', async ({ page, context }) => {
  const [, other] = await openTwoTabs(page);
  const slowPage = await hold(context, ORDER_LIST_CALL);
  await button(page, 'Last page').click();
  await slowPage.arrived;

  await chooseInUserMenu(page, 'Sign out');
  for (const tab of [page, other]) {
    await expect(title(tab)).toHaveText('Sign In');
    await tab.evaluate(() => {
      window.leaks = 0;
      new MutationObserver(() => {
        if (document.querySelector('a[href*="/orders"]')) window.leaks += 1;
      }).observe(document, { childList: true, subtree: true });
    });
  }
  expect(await page.evaluate(() => localStorage.getItem('validesk.auth'))).toBeNull();

  slowPage.release();
  await signInWithPassword(page, 'auditor');
  for (const tab of [page, other]) {
    await expect(menu(tab).getByRole('link')).toHaveText(['Dashboard', 'Administration']);
    expect(await tab.evaluate(() => window.leaks)).toBe(0);
  }
});

test.describe(() => {
  test.use({ account: null });

  test('a password works after Google’s popup was closed', async ({ page }) => {
    await page.goto('/auth/login');
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      button(page, 'Continue with Google').click(),
    ]);
    await expect(title(popup)).toHaveText('Stand-in for Google sign-in');
    await popup.close();
    await page.clock.runFor(1000);
    await signInWithPassword(page, 'admin');
    await expect(page).toHaveURL('/dashboard');
  });
});

test('signing out asks first when another tab has unsaved input', async ({ page }) => {
  const [, other] = await openTwoTabs(page);
  await other.goto('/validation/users/1/contact');
  await other.getByLabel('First name').fill('Typed');
  await page.waitForFunction(() => localStorage.getItem('validesk.unsaved-tabs'));

  await chooseInUserMenu(page, 'Sign out');
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText('Another tab has input that is not saved.');
  await button(question, 'Cancel').click();
  await expect(page).toHaveURL(ORDERS);
  await expect(other.getByLabel('First name')).toHaveValue('Typed');

  await chooseInUserMenu(page, 'Sign out');
  await button(question, 'Sign out').click();
  for (const tab of [page, other]) await expect(tab).toHaveURL('/auth/login');
});
