// The default sandbox does all that the contract asks, so what it shows is the truth. On the same
// data, a server with only the documented calls must show the same, or say what it lacks.

import { configure, countedViews, expectSettled } from '../support/helpers';
import { openRoute } from '../support/open-route';
import { SIGNED_IN_ROUTES } from '../support/routes';
import { expect, test } from '../support/test';

const LACKING = 'Not available on this server';

/** Each table's rows and total, by its name. A row is its texts and the addresses that it links to. */
const readTables = (page) =>
  page.locator('main table[aria-label]').evaluateAll((tables) =>
    tables.map((table) => ({
      name: table.ariaLabel,
      total: (table.closest('section') ?? table.closest('main')).querySelector(
        '[role=status]:has(+ nav)',
      )?.textContent,
      rows: [...table.tBodies[0].rows].map((row) => ({
        links: [...row.querySelectorAll('a')].map(({ pathname }) => pathname),
        cells: [...row.cells].map(({ textContent }) => textContent),
      })),
    })),
  );

/** Without a total from the server, the console counts only to 5,000. */
const capped = (text) =>
  text?.replace(/(more than )?\d[\d\s]*\+?$/, (count) =>
    count.replace(/\D/g, '') >= 5000 ? '5000' : count,
  );

async function readScreen(page) {
  await expectSettled(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  return { tables: await readTables(page), text: await page.getByRole('main').innerText() };
}

/** The page as it opens, and then each of its views under its tab's name and count. */
async function readRoute(page, route) {
  await openRoute(page, route);
  const tabs = await countedViews(page);

  const screens = { opened: await readScreen(page) };
  for (const name of await tabs.allTextContents()) {
    const tab = tabs.filter({ hasText: name }).first();
    await tab.click();
    await expect(tab).toHaveAttribute('aria-current', 'page');
    screens[capped(name)] = await readScreen(page);
  }
  return screens;
}

function expectSameRows(shown, truth, place) {
  expect
    .soft([capped(shown.total), shown.rows.length], place)
    .toEqual([capped(truth.total), truth.rows.length]);
  for (const [index, { links, cells }] of shown.rows.entries()) {
    const right = truth.rows[index] ?? { links: [], cells: [] };
    expect.soft(right.links, place).toEqual(expect.arrayContaining(links));
    // A record with nothing else to show goes by its id.
    const isShared = (text) =>
      /^#\d+$/.test(text) || (/\w/.test(text) && right.cells.join().includes(text));
    expect.soft(cells.some(isShared), `${place}: ${cells} is not ${right.cells}`).toBe(true);
  }
}

function expectTrue(screens, truths, route) {
  const { text } = screens.opened;
  const leftOut = /Left out: (.+?)\. This server/.exec(text)?.[1].split(', ') ?? [];
  const hasViews = Object.keys(screens).length > 1;
  const nameOf = (tab) => tab.replace(/[\d\s]+$/, '');
  expect
    .soft(Object.keys(screens), `${route}: views and counts`)
    .toEqual(
      Object.keys(truths).filter(
        (tab) => tab === 'opened' || (hasViews && !leftOut.includes(nameOf(tab))),
      ),
    );
  if (!hasViews && Object.keys(truths).length > 1) expect.soft(text, route).toContain(LACKING);

  for (const [view, screen] of Object.entries(screens)) {
    for (const truth of truths[view]?.tables ?? []) {
      const place = `${route}, ${view}, ${truth.name}`;
      const shown = screen.tables.find(({ name }) => name === truth.name);
      if (shown) expectSameRows(shown, truth, place);
      // A card may be left out. One that stays must not pass for empty.
      else if (screen.text.split('\n').includes(truth.name))
        expect.soft(screen.text, place).toContain(LACKING);
    }
  }
}

const areaOf = (route) =>
  route
    .split('/')
    .slice(0, route.startsWith('/validation') ? 3 : 2)
    .join('/');

for (const area of new Set(SIGNED_IN_ROUTES.map(areaOf))) {
  test(`on both spec-only servers, all of ${area} is right or says what is lacking`, async ({
    page,
    server,
    allowErrors,
  }) => {
    allowErrors(/status of 40[04]/);
    // The style guide shows only samples.
    const routes = SIGNED_IN_ROUTES.filter(
      (route) => areaOf(route) === area && route !== '/admin/style-guide',
    );
    // Such a server knows of no credit note.
    const { store } = server.sandbox;
    store.replaceAll(
      'orders',
      store.all('orders').map((order) => ({ ...order, corrections: undefined })),
    );
    const truths = {};
    for (const route of routes) truths[route] = await readRoute(page, route);
    expect(Object.values(truths).flatMap(({ opened }) => opened.tables)).not.toEqual([]);

    for (const scenario of ['documented', 'terse'] as const) {
      await server.sandbox.switchScenario(scenario);
      await configure(page, { serverVersion: scenario });
      await page.goto('/error/404');
      for (const route of routes)
        expectTrue(await readRoute(page, route), truths[route], `${scenario} ${route}`);
    }
  });
}
