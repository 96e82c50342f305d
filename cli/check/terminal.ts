import { createInterface } from 'node:readline';

import type { Operation } from '../../contract/operations';

/** One line that rewrites itself. It goes to standard error, and only if that is a terminal. */
export function createProgress(total: number) {
  const { stderr } = process;
  let started = 0;
  function show(text: string) {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
    stderr.write(stderr.columns ? text.slice(0, stderr.columns - 1) : text);
  }
  return {
    onProgress: ({ id }: Operation) => show(`Checking ${(started += 1)} of ${total}: ${id}`),
    onWait: (ms: number) => show(`The server asks to slow down. Waiting ${Math.ceil(ms / 1000)} s`),
    clear: () => show(''),
  };
}

/** Says which servers will be changed, and goes on only with consent. */
export async function confirmWrites(servers: string[], hasConsent: boolean) {
  const { stdin, stderr } = process;
  console.error(`This will create, change and delete records on ${servers.join(' and ')}.`);
  if (hasConsent) return;
  if (!stdin.isTTY) throw new Error('There is no terminal to ask on. Pass --yes to go on.');

  const prompt = createInterface({ input: stdin, output: stderr });
  // Ctrl+D and Ctrl+C close the prompt without an answer.
  const answer = await new Promise<string>((resolve) => {
    prompt.once('close', () => resolve(''));
    prompt.question('Go on? [y/N] ', resolve);
  });
  prompt.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Cancelled. Nothing was sent.');
}
