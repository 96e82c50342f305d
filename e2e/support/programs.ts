import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, test as base } from './test';

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

/** Playwright forces colours on its workers. */
const PLAIN_ENV = { ...process.env, FORCE_COLOR: '0' };

export function launch([program, ...args]: string[], { cwd, env }: Options) {
  // In a group of its own, so that stopping it stops what it has started.
  const child = spawn(program, args, { cwd, env: { ...PLAIN_ENV, ...env }, detached: true });
  const closed = once(child, 'close');
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => (printed[stream] += text));
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  return {
    output: () => printed.stdout + printed.stderr,
    isRunning,
    ended: () => closed.then(([exitCode]) => ({ ...printed, exitCode })),
    async stop() {
      if (isRunning()) process.kill(-child.pid, 'SIGKILL');
      await closed;
    },
  };
}

type Program = ReturnType<typeof launch>;

interface Fixtures {
  /** Empty, and outside the project, whose node_modules must be out of reach. */
  folder: string;
  /** Starts a program in the folder. It is stopped when the test ends. */
  start: (command: string[], options?: Options) => Program;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  start: async ({ folder, context }, use) => {
    const started: Program[] = [];
    await use((command, options) => {
      started.push(launch(command, { cwd: folder, ...options }));
      return started.at(-1);
    });
    // A page that outlived its server would log failed requests.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(started.map((program) => program.stop()));
  },
});

/** Waits for a server to print something, and returns the pattern's first group. */
export async function waitForOutput(program: Program, pattern: RegExp) {
  const hasSpoken = () => pattern.test(program.output()) || !program.isRunning();
  await expect.poll(hasSpoken, { timeout: 0 }).toBe(true);
  expect(program.output()).toMatch(pattern);
  return pattern.exec(program.output())[1];
}

export const addressOf = (serve: Program) => waitForOutput(serve, /running at (\S+)\n/);

export async function expectSuccess(program: Program) {
  const { exitCode, stdout } = await program.ended();
  expect(exitCode, program.output()).toBe(0);
  return stdout;
}

/** For a server that cannot take port 0. */
export async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Makes a new repository whose one commit is a folder as it is now, less what it ignores. */
export async function commitAll(start: Fixtures['start'], tree: string, repository: string) {
  const settings = ['user.name=Test', 'user.email=test@example.test', 'commit.gpgSign=false'];
  const git = ['git', `--git-dir=${repository}`, ...settings.flatMap((pair) => ['-c', pair])];
  for (const step of [['init'], ['add', '--all'], ['commit', '--message=All']])
    await expectSuccess(start([...git, `--work-tree=${tree}`, ...step], { cwd: tree }));
}
