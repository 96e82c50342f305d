import { Hono } from 'hono';

import { sameOriginConfig } from '@/lib/config';

import { policyFor } from '../../cli/headers';
import { startServer } from '../../cli/server';
import { CONTRACT_FILE, packagePath } from '../../contract/package-path';
import {
  button,
  countedViews,
  expectSettled,
  ORDERS,
  rows,
  signInWithPassword,
} from '../support/helpers';
import { findFreePort, test, waitForOutput } from '../support/programs';
import { SIGNED_IN_ROUTES } from '../support/routes';
import { expect } from '../support/test';

/** Prism ignores their filter, so the console applies it, and the one example may not pass. */
const FILTERED_ROUTE = /\/(api|web|db)-products$/;

test.use({ account: null });

test('on Prism, sign-in and every list open, and no request is rejected', async ({
  page,
  start,
  allowErrors,
}) => {
  // The example's avatar, which the policy stops.
  allowErrors(/https:\/\/cdn\.example\/avatars/);
  const flags = ['--errors', '--no-multiprocess', `--port=${await findFreePort()}`];
  const prism = start([packagePath('node_modules/.bin/prism'), 'mock', ...flags, CONTRACT_FILE]);
  const api = await waitForOutput(prism, /listening on (http:\/\/[\d.:]+)/);

  const addresses = { apiUrl: api, statisticsUrl: api, translationsUrl: api, customerAppUrl: '/' };
  const routes = new Hono().get('/config.json', (context) => context.json(addresses));
  const policy = policyFor({ services: [api] });
  const { url, close } = await startServer(routes, { host: '127.0.0.1', port: 0, policy });

  // Prism serves every path at its root, whichever server the contract gives it.
  const statistics = `${api}/${sameOriginConfig.area}`;
  await page.route(`${statistics}/**`, (route) =>
    route.continue({ url: route.request().url().replace(statistics, api) }),
  );
  const rejected = [];
  page.on('response', (response) => {
    const violations = response.headers()['sl-violations'];
    if (response.status() >= 400 || violations)
      rejected.push(`${response.status()} ${response.url()} ${violations}`);
  });

  try {
    await page.goto(url);
    await signInWithPassword(page, 'admin');
    await expect(page).toHaveURL(`${url}/dashboard`);

    const lists = [];
    for (const route of SIGNED_IN_ROUTES.filter((path) => !path.includes('$'))) {
      await page.goto(url + route);
      await expectSettled(page);
      await expect(page).toHaveURL(url + route);
      if (!FILTERED_ROUTE.test(route) && (await button(page, 'Columns').isVisible())) {
        await expect(rows(page).first(), route).toBeVisible();
        lists.push(route);
      }

      // Each view sends other filters.
      for (const view of await (await countedViews(page)).all()) {
        await view.click();
        await expectSettled(page);
      }
      await expect(page.getByRole('alert'), route).toHaveCount(0);
    }
    expect(lists).toContain(ORDERS);
  } finally {
    await page.close();
    await close();
    expect(rejected).toEqual([]);
  }
  expect(prism.output()).toContain('The request passed the validation rules');
  expect(prism.output()).not.toMatch(/did not pass the validation|Violation/);
});
