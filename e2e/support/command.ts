import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { packagePath } from '../../contract/package-path';
import { TEST_NOW } from '../../mocks/testing';

/** The environment that puts a Node program on the tests' day. */
export const ON_TEST_DAY = {
  NODE_OPTIONS: `--import=${new URL('fixed-date.js', import.meta.url).href}`,
  FIXED_DATE: TEST_NOW.toISOString(),
};

export const VALIDESK = [process.execPath, packagePath('dist/cli.js')];

/** Runs the built `validesk` until it serves or exits. */
export async function runCommand(args: string[], cwd: string, env: object = ON_TEST_DAY) {
  const [node, script] = VALIDESK;
  const child = spawn(node, [script, ...args], { cwd, env: { ...process.env, ...env } });
  const closed = once(child, 'close');

  let output = '';
  const serving = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        if (output.includes('auditor@example.test')) resolve(undefined);
      });
    }
  });
  await Promise.race([serving, closed]);

  return {
    output: () => output,
    exitCode: child.exitCode,
    url: /running at (\S+)/.exec(output)?.[1] ?? '',
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
