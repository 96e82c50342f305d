import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const STAMPS = 'node_modules/.cache/validesk';

interface Step {
  name: string;
  inputs: string[];
  outputs: string[];
  run: () => void | Promise<void>;
}

export const filesIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

function fingerprint(paths: string[]) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Runs a step unless its outputs were made from exactly these inputs. */
export async function runWhenStale({ name, inputs, outputs, run }: Step) {
  const stamp = join(STAMPS, name);
  const current = fingerprint(['package-lock.json', 'scripts', ...inputs]);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === current) return;

  console.log(`Making the ${name}…`);
  for (const path of [stamp, ...outputs]) rmSync(path, { recursive: true, force: true });
  await run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, current);
}

/** Runs an installed tool, and shows what it printed only if it fails. */
export function runTool(tool: string, ...args: string[]) {
  return execFileSync(tool, args, {
    encoding: 'utf8',
    stdio: 'pipe',
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      PATH: [resolve('node_modules/.bin'), process.env.PATH].join(delimiter),
      REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
    },
  });
}
