import { chromium } from '@playwright/test';

import { findChromium } from '../../scripts/chromium';
import { measureOrders } from './browser';
import { measureRequests } from './requests';
import { measureLarge, serve } from './server';

const RUNS = 3;

const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function print(figures: Record<string, number | string>) {
  for (const [name, value] of Object.entries(figures))
    console.log(name.padEnd(52), typeof value === 'number' ? value.toFixed(1) : value);
}

const server = await serve('default');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) runs.push(await measureOrders(browser, server.url));
  console.log(`Chromium ${browser.version()}, the median of ${RUNS} runs\n`);
  print(
    Object.fromEntries(
      Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]),
    ),
  );
  print(await measureRequests(browser, server.url));
} finally {
  await browser.close();
  await server.kill();
}
print(await measureLarge());
