import { execFile, execFileSync } from 'node:child_process';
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
import { delimiter, dirname, join, resolve } from 'node:path';

export const CACHE = 'node_modules/.cache/validesk';

interface Step {
  name: string;
  inputs: string[];
  outputs: string[];
  run: () => unknown;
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

/** Returns whether it wrote. A file that is left alone makes Vite reload nothing. */
export function writeIfChanged(file: string, text: string) {
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return false;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return true;
}

export const markStale = (name: string) => rmSync(join(CACHE, name), { force: true });

/** Runs a step unless its outputs were made from exactly these inputs. */
export async function runWhenStale({ name, inputs, outputs, run }: Step) {
  const stamp = join(CACHE, name);
  const current = fingerprint(['package-lock.json', 'scripts', ...inputs]);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === current) return;

  console.log(`Making the ${name}…`);
  markStale(name);
  await run();
  writeIfChanged(stamp, current);
}

const toolOptions = () =>
  ({
    encoding: 'utf8',
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      PATH: [resolve('node_modules/.bin'), process.env.PATH].join(delimiter),
      // Generating the client runs Vite, which sets this to `development`. A build must not inherit that.
      NODE_ENV: 'production',
      REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
    },
  }) as const;

/** Runs an installed tool, and shows what it printed only if it fails. */
export const runTool = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { ...toolOptions(), stdio: 'pipe' });

/** Runs a tool beside this process, and returns what it printed, whether or not it failed. */
export const startTool = (tool: string, ...args: string[]) =>
  new Promise<{ stdout: string; stderr: string }>((done) => {
    execFile(tool, args, toolOptions(), (_error, stdout, stderr) => done({ stdout, stderr }));
  });
