import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser } from '@playwright/test';

import { sampleUrl, SIGNED_IN_ROUTES } from '../support/routes';
import { openSignedIn } from './browser';

/** A page that has asked for nothing for this long is waiting for its answers. */
const QUIET_MS = 700;
/** Not a page's data: who is signed in, the texts, pictures, and the list page that is fetched ahead. */
const UNCOUNTED = /auth\/verify|translations\/all|\/files\/|offset=[1-9]/;

/** Holds every route's requests back and lets them go together, until it asks for no more. */
export async function measureRequests(browser: Browser, baseURL: string) {
  const page = await openSignedIn(browser, baseURL);
  let held = [];
  await page.route(
    (url) => /^\/(api|statistics)\//.test(url.pathname) && !UNCOUNTED.test(url.href),
    (route) => void held.push(route),
  );

  const pages = [];
  for (const route of SIGNED_IN_ROUTES) {
    await page.goto(sampleUrl(route));
    await page.waitForSelector('h1');
    const rounds = [];
    for (await sleep(QUIET_MS); held.length > 0; await sleep(QUIET_MS)) {
      const round = held;
      held = [];
      rounds.push(round.map((call) => new URL(call.request().url()).pathname.replace(/\d+/g, '1')));
      await Promise.all(round.map((call) => call.continue()));
    }
    const paths = rounds.flat();
    pages.push({
      route,
      rounds: rounds.length,
      repeats: Math.max(0, ...paths.map((path) => paths.filter((other) => other === path).length)),
    });
  }
  await page.close();

  function most(figure: 'rounds' | 'repeats') {
    const top = Math.max(...pages.map((measured) => measured[figure]));
    const routes = pages.filter((measured) => measured[figure] === top).map(({ route }) => route);
    return `${top}, on ${routes.length > 3 ? `${routes.length} routes` : routes.join(', ')}`;
  }
  return {
    'Most rounds of requests': most('rounds'),
    'Most calls of one operation': most('repeats'),
  };
}
