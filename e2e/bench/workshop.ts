// Times the demo's first sign-in, and a contract edit under `npm run dev`.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { type Browser, chromium } from '@playwright/test';

import { findChromium } from '../../scripts/chromium';
import { ORDERS, rowLinks, signInWithPassword } from '../support/helpers';
import { launch, waitForOutput } from '../support/programs';
import { copyProject, serveDemo } from '../support/workshop';

const RUNS = [1, 2, 3];

function startWatch() {
  const start = performance.now();
  return () => `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

const print = (line: string) => console.log(`${line} (load ${loadavg()[0].toFixed(1)})`);

async function measureDemo(browser: Browser) {
  const host = await serveDemo();
  for (const run of RUNS) {
    const page = await browser.newPage();
    const elapsed = startWatch();
    await page.goto(host.url);
    await page.getByLabel('Email').waitFor();
    const form = elapsed();
    await signInWithPassword(page, 'admin');
    await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
    print(`Demo, first visit ${run}: the form after ${form}, signed in after ${elapsed()}`);
    await page.close();
  }
  host.close();
}

async function measureEdits(browser: Browser, folder: string, url: string) {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(url + ORDERS);
  await signInWithPassword(page, 'admin');
  await rowLinks(page).first().waitFor();

  const file = join(folder, 'openapi/schemas/orders.yaml');
  const text = readFileSync(file, 'utf8');
  for (const run of RUNS) {
    await sleep(3000);
    const field = `    extra${run}: { type: string, examples: [x] }\n`;
    const reloaded = page.waitForEvent('framenavigated');
    const elapsed = startWatch();
    writeFileSync(file, text.replace(/^Order:\n.*?^ {2}properties:\n/ms, `$&${field}`));
    const reload = await reloaded.then(elapsed);
    await rowLinks(page).first().waitFor();
    print(`Contract edit ${run}: the page reloads after ${reload}, rows show after ${elapsed()}`);
  }
}

const browser = await chromium.launch({ executablePath: findChromium() });
await measureDemo(browser);

const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
copyProject(folder);
const vite = launch(['npm', 'run', 'dev', '--', '--port=0'], {
  cwd: folder,
  env: { NO_COLOR: '1' },
});
try {
  await measureEdits(browser, folder, await waitForOutput(vite, /Local: +(\S+)\/\n/));
} finally {
  await Promise.all([browser.close(), vite.stop()]);
  rmSync(folder, { recursive: true });
}
