import { defineConfig } from '@playwright/test';

import { findChromium } from '../scripts/chromium';

const UNWANTED_FEATURES = [
  // Pages of the browser's own, which it loads for every window at a real cost.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'PreloadTopChromeWebUI',
    'SpareRendererForSitePerProcess',
  ],
  // This switch replaces Playwright's, so what matters of its list is repeated.
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'AimEnabled',
    'NetworkTimeServiceQuerying',
    'PreconnectToSearch',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'MediaRouter',
    'OptimizationHints',
    'PaintHolding',
    'Translate',
  ],
];

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'dot',
  // Generous, because a test may wait for anything but must never measure it.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    // Far from the configured zone, so that any use of the browser's own shows.
    timezoneId: 'America/Los_Angeles',
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // No host resolves but intranet.test, which is this machine without a secure context.
      args: [
        '--host-resolver-rules=MAP intranet.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        '--disable-gpu',
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    },
  },
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: 'slow/**' },
    { name: 'slow', testMatch: 'slow/*.spec.ts', timeout: 600_000 },
  ],
});
