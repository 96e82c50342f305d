import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** What the slow tests run, and the Debian package of each. */
const PACKAGES = {
  nginx: 'nginx-light',
  curl: 'curl',
  git: 'git',
  openssl: 'openssl',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
};

export function findOnPath(names: string[]) {
  // Debian keeps nginx in a folder that only root has on its path.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function installWithApt(packages: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--no-install-recommends', ...packages]])
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: 'inherit' });
}

export function ensurePrograms() {
  const missing = Object.entries(PACKAGES).filter(([program]) => !findOnPath([program]));
  if (missing.length === 0) return;

  const names = missing.map(([program]) => program).join(', ');
  if (!canUseApt()) throw new Error(`The slow tests need ${names} on PATH.`);
  console.log(`The slow tests need ${names}. Installing with apt…`);
  installWithApt(missing.map(([, name]) => name));
}
