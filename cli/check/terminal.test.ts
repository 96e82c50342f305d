import { PassThrough } from 'node:stream';

import { afterEach, expect, test, vi } from 'vitest';

import { confirmWrites, createProgress } from './terminal';

afterEach(() => vi.restoreAllMocks());

function openTerminal(isTTY = true) {
  const stdin = Object.assign(new PassThrough(), { isTTY });
  const stderr = Object.assign(new PassThrough(), { isTTY, cursorTo() {}, clearLine() {} });
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin);
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  vi.spyOn(console, 'error').mockImplementation((line) => stderr.write(line));
  return { stdin, shown: () => String(stderr.read() ?? '') };
}

test.each([
  ['y\n', true],
  ['n\n', false],
  ['\n', false],
  ['', false],
])('the answer %j to the question before writing goes on: %s', async (answer, goesOn) => {
  const { stdin, shown } = openTerminal();
  const asking = Promise.allSettled([confirmWrites(['https://api.example'], false)]);
  stdin.end(answer);
  expect((await asking)[0].status).toBe(goesOn ? 'fulfilled' : 'rejected');
  expect(shown()).toMatch(/records on https:\/\/api\.example\.[^]*Go on\?/);
});

test.each([
  [true, 'Checking 1 of 7: listOrders'],
  [false, ''],
])('progress shows only on a terminal: %s', (isTTY, text) => {
  const { shown } = openTerminal(isTTY);
  createProgress(7).onProgress({ id: 'listOrders' });
  expect(shown()).toBe(text);
});
