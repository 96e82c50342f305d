// Playwright drives only its own builds of Firefox and WebKit, so Debian's get other clients.
// Firefox speaks WebDriver BiDi by itself, and WebKit only classic WebDriver, on a display.

import puppeteer from 'puppeteer-core';
import { Builder, By, until } from 'selenium-webdriver';

import { findOnPath } from '../../scripts/programs';
import { findFreePort, waitForOutput } from './programs';
import { expect } from './test';

const WAIT_MS = 60_000;

/** `find` waits for an XPath to match. */
interface Browser {
  open: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  run: (script: string) => Promise<unknown>;
  find: (path: string) => Promise<unknown>;
  click: (path: string) => Promise<unknown>;
  type: (path: string, text: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

export async function startFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath(['firefox-esr']),
    defaultViewport: { width: 1440, height: 900 },
    timeout: WAIT_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(WAIT_MS);
  const find = (path: string) => page.waitForSelector(`xpath/${path}`);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    find,
    click: (path) => page.locator(`xpath/${path}`).click(),
    type: async (path, text) => (await find(path)).type(text),
    close: () => browser.close(),
  };
}

export async function startWebKit({ start, folder }): Promise<Browser> {
  const screen = start(['Xvfb', '-displayfd', '1', '-screen', '0', '1440x900x24']);
  const env = { DISPLAY: `:${await waitForOutput(screen, /^(\d+)$/m)}`, HOME: folder };
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  start(['WebKitWebDriver', `--port=${port}`], { env });
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: WAIT_MS });

  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  const find = (path: string) => driver.wait(until.elementLocated(By.xpath(path)), WAIT_MS);
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script) => driver.executeScript(script),
    find,
    // React may replace or cover an element between finding and clicking it.
    click: (path) => expect(() => find(path).click()).toPass({ timeout: WAIT_MS }),
    type: (path, text) => find(path).sendKeys(text),
    close: () => driver.quit(),
  };
}
