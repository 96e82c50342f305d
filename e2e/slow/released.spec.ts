import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

import { operations } from '../../contract/operations';
import { requestFor } from '../../mocks/test-requests';
import { startTestServer } from '../../mocks/testing';
import {
  button,
  card,
  customerPath,
  link,
  orderPath,
  ORDERS,
  rows,
  views,
} from '../support/helpers';
import { expect, test as base } from '../support/test';

// What version 1 of each format held after someone had worked with it, a few minutes before this time.
const NOW = new Date('2026-12-31T14:15:00Z');
const read = (name) => readFileSync(new URL(`../released/1/${name}`, import.meta.url));
const state = brotliDecompressSync(read('state.json.br')).toString();

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use, { outputDir }) => {
    const stateFile = `${outputDir}/state.json`;
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(stateFile, state);
    const server = await startTestServer({ stateFile, now: () => NOW });
    await use(server);
    await server.close();
    expect(server.sandbox.violations).toEqual([]);
  },
});

test.use({ account: null });

test('a state file of version 1 keeps every record, and every read answers from it', async ({
  server,
}) => {
  const { customerNotes: notes, ...others } = JSON.parse(state).collections;
  for (const [name, records] of Object.entries({ ...others, notes }))
    expect(server.sandbox.store.all(name), name).toMatchObject(records);

  const admin = await server.signIn();
  for (const operation of operations.filter(({ method }) => method === 'GET')) {
    const { status } = await admin.send('GET', requestFor(operation).url);
    expect([200, 404], operation.id).toContain(status);
  }
  expect(server.sandbox.calls.filter(({ status }) => status === 200).length).toBeGreaterThan(70);
});

test('browser storage and a config.json of version 1 open whole', async ({ page }) => {
  await page.clock.setSystemTime(NOW);
  await page.route('/config.json', (route) => route.fulfill({ body: read('config.json') }));
  await page.goto('/error/404');
  await page.evaluate(
    (stored) => Object.assign(localStorage, JSON.parse(stored)),
    read('local-storage.json').toString(),
  );

  await page.goto(ORDERS);
  await expect(rows(page)).toHaveCount(25);
  await expect(page.locator('html')).toHaveClass('dark');
  await expect(button(page, 'Expand the menu')).toBeVisible();
  await expect(page.getByRole('columnheader')).toContainText([
    ...['Number', 'Created', 'Customer', 'Email', 'Project', 'Total without VAT'],
    ...['Method', 'Var. symbol', 'Due', 'Status'],
  ]);
  await link(views(page), /^Euros/).click();
  await expect(rows(page)).toContainText(Array(25).fill('€'));

  await button(page, 'Search everything').click();
  await page.getByRole('option', { name: /^Osvald Králíček/ }).click();
  await expect(page).toHaveURL(customerPath(2));
  await expect(card(page, 'Staff notes')).toContainText('Noted with version 1');
  await page.goto(orderPath({ id: 1 }));
  await expect(card(page, 'Invoice note').getByRole('paragraph').last()).toHaveText(
    'Written with version 1',
  );
});
