import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { packagePath } from '../../mocks/package-path';
import { TEST_NOW } from '../../mocks/testing';

/** Runs the built `validesk` until it serves or exits. */
export async function runCommand(args: string[], cwd: string) {
  const preload = new URL('fixed-date.js', import.meta.url).href;
  const child = spawn(
    process.execPath,
    ['--import', preload, packagePath('dist/cli.js'), ...args],
    {
      cwd,
      env: { ...process.env, FIXED_DATE: TEST_NOW.toISOString() },
    },
  );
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
