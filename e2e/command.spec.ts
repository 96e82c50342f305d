import { existsSync, mkdirSync, readdirSync } from 'node:fs';

import { test as base } from '@playwright/test';

import { parseNumber } from '@/lib/numbers';

import { TEST_NOW } from '../mocks/testing';
import { ON_TEST_DAY, runCommand } from './support/command';
import {
  button,
  card,
  detail,
  download,
  link,
  menu,
  pdfText,
  rows,
  signInWithPassword,
  title,
} from './support/helpers';
import { expect } from './support/test';

const test = base.extend<{ validesk: (...args: string[]) => ReturnType<typeof runCommand> }>({
  // eslint-disable-next-line no-empty-pattern
  validesk: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const started = [];
    let now = TEST_NOW.getTime();
    await use(async (...args) => {
      const FIXED_DATE = new Date(now).toISOString();
      const command = await runCommand(args, outputDir, { ...ON_TEST_DAY, FIXED_DATE });
      started.push(command);
      // The command's clock stands still, so a killed server's lock has to be aged here.
      return { ...command, kill: () => command.kill().then(() => void (now += 10_000)) };
    });
    await Promise.all(started.map((command) => command.kill()));
  },
});

const crowns = (text: string) => parseNumber(text.split('Kč')[0]);

test('a newcomer pays an order, and the payment outlives a killed server', async ({
  page,
  validesk,
}) => {
  await page.clock.install({ time: TEST_NOW });
  const first = await validesk('serve', '--port', '0');
  await page.goto(first.url);
  await signInWithPassword(page, 'admin');
  const income = detail(card(page, 'Income without VAT'), 'Today');
  const before = crowns(await income.innerText());

  await link(menu(page), 'Orders').click();
  await button(page, 'Filter').click();
  await page.getByRole('dialog').getByLabel('Status').selectOption('Waiting for payment');
  await page.getByRole('dialog').getByLabel('Currency').selectOption('CZK');
  await button(page, 'Apply').click();
  await rows(page)
    .filter({ hasText: 'Žďárský' })
    .filter({ hasText: 'Waiting' })
    .first()
    .getByRole('link')
    .first()
    .click();
  const price = crowns(await detail(card(page, 'Items'), 'Total without VAT').innerText());
  await button(page, 'Mark as paid').click();
  await button(page.getByRole('dialog'), 'Mark as paid').click();

  const invoice = await download(page, button(card(page, 'Documents'), 'Download invoice'));
  expect(invoice.name).toMatch(/^fa_2026\d{5}\.pdf$/);
  expect(await pdfText(invoice)).toContain('Žluťoučký kůň s.r.o.');
  const orderUrl = page.url();

  await link(menu(page), 'Dashboard').click();
  await expect.poll(async () => crowns(await income.innerText())).toBeCloseTo(before + price);
  expect(price).toBeGreaterThan(0);

  await first.kill();
  await validesk('serve', '--port', new URL(first.url).port);
  await page.goto(orderUrl);
  await expect(title(page)).toHaveText(/^Order OBJ/);
  await expect(detail(card(page, 'Documents'), 'Invoice')).toHaveText(invoice.name.slice(3, -4));
});

test('serve listens on loopback, prints the accounts and takes its flags', async ({ validesk }, {
  outputDir,
}) => {
  const { url, output } = await validesk(
    'serve',
    '--port=0',
    '--memory',
    '--scenario=flaky',
    '--latency=1',
  );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(output()).toMatch(/Scenario +flaky[^]*in memory[^]*"sandbox"[^]*billing@example\.test/);
  expect(existsSync(`${outputDir}/.validesk`)).toBe(false);

  await validesk('serve', '--port=0', '--state', 'data/mine.json');
  expect(existsSync(`${outputDir}/data/mine.json`)).toBe(true);
});

test('serve names what is wrong with its flags', async ({ validesk }) => {
  const { url } = await validesk('serve', '--port=0', '--memory');
  const mistakes = [
    [['--port', 'abc'], /--port.*whole number from 0 to 65535/],
    [['--latency', '-1'], /--latency.*whole number/],
    [['--scenario', 'huge'], /Allowed choices are default, empty, large/],
    [['--memory', '--state', 'a.json'], /cannot be used with/],
    [['--memory', '--port', new URL(url).port], /the port is in use/],
  ] as const;
  for (const [flags, message] of mistakes) {
    const { exitCode, output } = await validesk('serve', ...flags);
    expect(exitCode).toBe(1);
    expect(output()).toMatch(message);
  }
});

test('a state file that is in use or unusable is refused, and left as it is', async ({ validesk }, {
  outputDir,
}) => {
  await validesk('serve', '--port=0', '--state', 'shared.json');
  mkdirSync(`${outputDir}/folder`);
  const refusals = {
    'shared.json': /another server is using it/,
    folder: /it is not a file/,
    'shared.json/below.json': /EEXIST|ENOTDIR/,
  };
  for (const [file, reason] of Object.entries(refusals)) {
    const { exitCode, output } = await validesk('serve', '--port=0', '--state', file);
    expect(exitCode).toBe(1);
    expect(output()).toMatch(reason);
    expect(output()).toMatch(/--state.*--memory/);
  }
  expect(readdirSync(outputDir).sort()).toEqual(['folder', 'shared.json', 'shared.json.lock']);
});
