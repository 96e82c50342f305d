import { existsSync } from 'node:fs';

import { canUseApt, findOnPath, installWithApt } from './programs';
import { runTool } from './steps';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Returns nothing if there is none, and Playwright then uses its own. */
export function findChromium() {
  const named = process.env.CHROMIUM;
  if (!named) return findOnPath(NAMES);

  const path = existsSync(named) ? named : findOnPath([named]);
  if (!path) throw new Error(`CHROMIUM names ${named}, which does not exist.`);
  return path;
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  if (canUseApt()) {
    console.log('No Chromium or Chrome was found. Installing Chromium with apt…');
    installWithApt(['chromium']);
  } else {
    console.log("No Chromium or Chrome was found. Installing Playwright's Chromium…");
    runTool('playwright', 'install', 'chromium');
  }
}
