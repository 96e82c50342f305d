import {
  button,
  card,
  chooseInUserMenu,
  comeBackLater,
  detail,
  expectSettled,
  fail,
  field,
  hold,
  link,
  menu,
  ORDER_LIST_CALL,
  orderPath,
  ORDERS,
  rows,
  signInWithPassword,
  title,
  toasts,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const REFRESH = '/api/auth/refresh';
const HOUR = 3_600_000;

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

test('a cold start with an expired token refreshes once and shows the page', async ({
  page,
  server,
}) => {
  server.advanceClock(2 * HOUR);
  await page.clock.fastForward(2 * HOUR);
  const visited = [];
  page.on('framenavigated', (frame) => visited.push(frame.url()));

  await page.goto(ORDERS);
  await expect(rows(page)).toHaveCount(10);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);
  expect(visited.join()).not.toContain('/auth');
});

test('waking after two hours refreshes once', async ({ page, server }) => {
  await openOrders(page);
  server.advanceClock(2 * HOUR);
  await page.clock.fastForward(2 * HOUR);

  await link(menu(page), 'Dashboard').click();
  await expect(detail(card(page, 'Orders'), 'Today')).toHaveText(/\d/);
  const [refresh, ...others] = server.callsTo('refreshTokens');
  expect(others).toEqual([]);
  expect(refresh.headers.get('Authorization')).toBe(`Bearer ${refresh.body.token}`);
});

test('the timer refreshes before the token expires', async ({ page, server }) => {
  await openOrders(page);
  await page.clock.fastForward('14:40');
  await expect.poll(() => server.callsTo('refreshTokens').length).toBe(1);
  expect(server.sandbox.calls.filter(({ status }) => status === 401)).toEqual([]);
});

test('an outage during a refresh keeps the session and a half-typed note', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/auth\/refresh/);
  await page.goto(orderPath({ id: 1 }));
  await field(page, 'Invoice note').fill('Half a sen');
  await page.route(REFRESH, (route) => route.abort());
  await server.sandbox.expireAccessTokens();

  await button(page, 'Save').click();
  await expect(page.getByText('Reconnecting to the server…')).toBeVisible();

  await expect(page.getByRole('alert')).toContainText('Not saved');

  const recover = await fail(page, REFRESH, 503);
  await Promise.all([page.waitForResponse(REFRESH), page.clock.fastForward(10_000)]);
  await expect(page.getByText('Reconnecting to the server…')).toBeVisible();

  await recover();
  await page.clock.fastForward(10_000);
  await expect(page.getByText('Reconnecting to the server…')).toBeHidden();
  await expect(field(page, 'Invoice note')).toHaveValue('Half a sen');
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The note is saved.');
});

test('an outage at a cold start is an error with Retry, not a sign-out', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/503/);
  const recover = await fail(page, '/api/auth/verify');
  await page.goto(ORDERS);
  await expect(title(page)).toHaveText('System Error');
  await recover();
  await button(page, 'Retry').click();
  await expect(rows(page)).toHaveCount(10);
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

test('a 403 never signs out', async ({ page, server, allowErrors }) => {
  allowErrors(/403/);
  await fail(page, ORDER_LIST_CALL, 403);
  await page.goto(ORDERS);
  await expect(page.getByRole('alert')).toContainText('You do not have the permission for this.');
  expect(server.callsTo('refreshTokens')).toEqual([]);
});

test('a request that is refused twice is not sent a third time', async ({ page, server }) => {
  await page.goto(orderPath({ id: 1 }));
  await fail(page, /\/seen$/, 401);
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/seen') && sent.push(request));
  await button(page, 'Mark as unseen').click();
  await expect(toasts(page)).toContainText('did not accept your sign-in');
  expect(sent).toHaveLength(2);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);
});

test('losing a capability closes the open page', async ({ page, server, allowErrors }) => {
  allowErrors(/403/);
  await openOrders(page);
  server.sandbox.store.update('staff', 1, { role: 'auditor' });
  await comeBackLater(page);
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByText('It needs the permission: Manage orders.')).toBeVisible();
  await expect(link(menu(page), 'Orders')).toBeHidden();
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
