import { resolve } from 'node:path';

import { getRequestListener } from '@hono/node-server';
import { type Plugin, runnerImport } from 'vite';

import type * as DevSandbox from '../mocks/dev';
import { generateForSandbox } from './pipeline.ts';

const SANDBOX_URL = /^\/(api\/|statistics\/|__sandbox|config\.json)/;

declare global {
  /** On `globalThis`, because Vite loads this file anew when it restarts in the same process. */
  var stateFileLock: Promise<unknown> | undefined;
}

async function loadSandbox() {
  await generateForSandbox();
  const { module } = await runnerImport<typeof DevSandbox>(resolve('mocks/dev.ts'), {
    resolve: { tsconfigPaths: true },
  });
  await (globalThis.stateFileLock ??= module.lock());
  return getRequestListener(module.createRoutes().fetch, { overrideGlobalObjects: false });
}

/** Serves the sandbox from Vite, and reloads it when the contract or a handler changes. */
export const sandboxPlugin = (): Plugin => ({
  name: 'validesk-sandbox',
  apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
  async configureServer({ middlewares, watcher, config }) {
    let listener = await loadSandbox();
    let reloading = Promise.resolve();

    const sources = [resolve('openapi'), resolve('mocks')];
    watcher.add(sources).on('all', (event, file) => {
      const isSource = sources.some((folder) => file.startsWith(folder));
      if (event !== 'change' || !isSource || file.includes('generated')) return;
      reloading = reloading.then(loadSandbox).then(
        (next) => {
          listener = next;
          config.logger.info('The sandbox is reloaded.', { timestamp: true });
        },
        (error: unknown) => config.logger.error(String(error)),
      );
    });

    middlewares.use((request, response, next) => {
      if (SANDBOX_URL.test(request.url ?? ''))
        void reloading.then(() => listener(request, response));
      else next();
    });
  },
});
