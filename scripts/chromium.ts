import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { runTool } from './steps';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function findOnPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With none found, Playwright uses its own. */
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

  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('No Chromium or Chrome was found. Installing Chromium with apt…');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync('apt-get', ['update', '-qq'], { env, stdio: 'inherit' });
    execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], {
      env,
      stdio: 'inherit',
    });
  } else {
    console.log("No Chromium or Chrome was found. Installing Playwright's Chromium…");
    runTool('playwright', 'install', 'chromium');
  }
}
