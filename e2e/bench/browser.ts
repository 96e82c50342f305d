import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser, Locator, Page } from '@playwright/test';

import { button, ORDERS, signInWithPassword } from '../support/helpers';

const ROW = 'tbody tr[data-link]';
const DETAIL = 'table[aria-label=Items] tbody td';
const NAVIGATIONS = 50;
const NETWORK = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

/** A tab with an empty cache, whose user is already signed in. */
export async function openSignedIn(browser: Browser, baseURL: string) {
  const options = { baseURL, viewport: { width: 1440, height: 900 } };
  const guest = await browser.newPage(options);
  await guest.goto('/auth/login');
  await signInWithPassword(guest, 'admin');
  await guest.waitForURL('/dashboard');
  const storageState = await guest.context().storageState();
  await guest.close();
  return browser.newPage({ ...options, storageState });
}

/** The page's time just after the frame in which the selector first has a text other than `old`. */
const whenPainted = (page: Page, selector: string, old = '') =>
  page.evaluate(`(async () => {
    while ([undefined, ${JSON.stringify(old)}].includes(document.querySelector('${selector}')?.textContent))
      await new Promise(requestAnimationFrame);
    await new Promise(setTimeout);
    return performance.now();
  })()`) as Promise<number>;

/** A person rests the pointer on a target before clicking it. */
async function timeClick(page: Page, target: Locator, selector: string, old?: string) {
  await page.mouse.move(0, 0);
  await sleep(600);
  await target.hover();
  await sleep(150);
  await page.evaluate(
    `addEventListener('pointerdown', ({ timeStamp }) => (window.pressedAt = timeStamp), { once: true })`,
  );
  const [paintedAt] = await Promise.all([
    whenPainted(page, selector, old),
    page.mouse.down(),
    page.mouse.up(),
  ]);
  return paintedAt - Number(await page.evaluate('window.pressedAt'));
}

const middleOf = (three: number[]) => three.toSorted((a, b) => a - b)[1];

export async function measureOrders(browser: Browser, baseURL: string) {
  const page = await openSignedIn(browser, baseURL);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  async function slowDown(rate: number, network: object) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    await devtools.send('Network.emulateNetworkConditions', { ...NETWORK, ...network });
  }

  await slowDown(4, { latency: 60, downloadThroughput: 9e6 / 8 });
  await page.goto(ORDERS, { waitUntil: 'commit' });
  const cold = await whenPainted(page, ROW);

  await slowDown(1, { latency: 100 });
  const popover = await timeClick(page, button(page, 'Filter'), '[role=dialog]');
  await page.keyboard.press('Escape');
  const details = [];
  for (let visit = 0; visit < NAVIGATIONS / 2; visit += 1) {
    const cell = page
      .locator(ROW)
      .nth(visit % 10)
      .locator('td')
      .nth(3);
    if (visit < 4) details.push(await timeClick(page, cell, DETAIL));
    else await cell.click().then(() => page.waitForSelector(DETAIL));
    await page.goBack();
  }
  await page.waitForSelector(ROW);
  await devtools.send('HeapProfiler.collectGarbage');
  const heap = await devtools.send('Runtime.getHeapUsage');

  await page.goto(`${ORDERS}?size=100`);
  const pages = [];
  while (pages.length < 3)
    pages.push(
      await timeClick(
        page,
        button(page, 'Next page'),
        ROW,
        await page.locator(ROW).first().textContent(),
      ),
    );
  await page.close();

  return {
    'Cold list, throttled (ms)': cold,
    'Click to the filter panel, the first (ms)': popover,
    'Next page of 100 rows (ms)': middleOf(pages),
    'Row click to detail, the first (ms)': details[0],
    'Row click to detail, later ones (ms)': middleOf(details.slice(1)),
    [`Heap after ${NAVIGATIONS} navigations (MB)`]: heap.usedSize / 1e6,
  };
}
