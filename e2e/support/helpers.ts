import { readFile } from 'node:fs/promises';

import { type BrowserContext, expect, type Locator, type Page } from '@playwright/test';
import { extractText } from 'unpdf';

export * from '@/testing/paths';

type Scope = Page | Locator;
type Routable = Page | BrowserContext;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('link', { name, exact: true });
export const field = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('textbox', { name, exact: true });
export const select = (scope: Scope, name: string) =>
  scope.getByRole('combobox', { name, exact: true });
export const dialog = (page: Page) => page.locator('[role=dialog], [role=alertdialog]').last();
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const title = (page: Page) => page.getByRole('heading', { level: 1 });
export const menu = (page: Page) => page.getByRole('navigation', { name: 'Main menu' });
export const toasts = (page: Page) => page.getByRole('region', { name: 'Notifications' });
export const searchBox = (page: Page) =>
  page.getByRole('searchbox', { name: 'Search', exact: true });
export const rows = (scope: Scope) => scope.locator('tbody tr');

export const views = (page: Page) => page.getByRole('navigation', { name: 'Views' });
export const rowLinks = (page: Page) => page.getByRole('link', { name: /^OBJ-/ });
export const rowChecks = (page: Page) => rows(page).getByRole('checkbox');

export const row = (scope: Scope, text: string | RegExp) => rows(scope).filter({ hasText: text });

/** Checks what a write did, at once and again after a reload. */
export async function expectLasting(page: Page, check: () => Promise<unknown>) {
  await check();
  await page.reload();
  await check();
}

/** The value beside a label in a list of details. */
export const detail = (scope: Scope, label: string) => scope.locator(`dt:text-is("${label}") + dd`);

/** The cells of one column, by its header. */
export async function column(page: Page, header: string) {
  const index = await page
    .getByRole('columnheader', { name: header, exact: true })
    .evaluate((cell: HTMLTableCellElement) => cell.cellIndex);
  return rows(page).locator(`td:nth-child(${index + 1})`);
}

export async function signInWithPassword(scope: Scope, account: string, password = 'sandbox') {
  await scope.getByLabel('Email').fill(`${account}@example.test`);
  await scope.getByLabel('Password').fill(password);
  await button(scope, 'Sign In').click();
}

export async function chooseInUserMenu(page: Page, name: string) {
  await button(page, /^(User menu|Uživatelská nabídka)/).click();
  await page.getByRole('menu').getByText(name, { exact: true }).click();
}

export async function chooseRareAction(page: Page, name: string) {
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

export const useCzech = (page: Page) =>
  page.context().addCookies([{ name: 'language', value: 'cs', domain: '127.0.0.1', path: '/' }]);

/** Keeps matching requests waiting until `release`, which stands in for any latency. */
export async function hold(scope: Routable, url: string | RegExp, options?: { times: number }) {
  let release!: () => void;
  let arrive!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await scope.route(
    url,
    async (route) => {
      arrive();
      await released;
      await route.fallback();
    },
    options,
  );
  return { arrived, release };
}

/** Answers matching requests with an error until the returned function is called. */
export async function fail(scope: Routable, url: string | RegExp, status = 503, json?: object) {
  await scope.route(url, (route) => route.fulfill({ status, json }));
  return () => scope.unroute(url);
}

/** Lets the server answer, and changes what it said. */
export const rewrite = (scope: Routable, url: string | RegExp, change: (body) => unknown) =>
  scope.route(url, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: JSON.stringify(change(await response.json())) });
  });

export const configure = (page: Page, values: object) =>
  rewrite(page, '/config.json', (config) => ({ ...config, ...values }));

export async function download(page: Page, trigger: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

export const pdfText = async ({ content }: { content: Buffer }) =>
  (await extractText(new Uint8Array(content), { mergePages: true })).text;

export async function expectSettled(page: Page) {
  await expect(page.locator('h1')).toBeVisible();
  await expect(page.locator('.chakra-skeleton, .chakra-spinner, [aria-busy=true]')).toHaveCount(0);
}

/** A view that cannot be counted goes away, so the tabs are final only once each has its count. */
export async function countedViews(page: Page) {
  const tabs = views(page).getByRole('link');
  await expect(tabs.filter({ hasNotText: /\d\+?$/ })).toHaveCount(0, { timeout: 120_000 });
  return tabs;
}
