import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';

import { getRequestListener } from '@hono/node-server';
import { createServerModuleRunner, type ErrorPayload, normalizePath, type Plugin } from 'vite';

import type * as DevSandbox from '../mocks/dev';
import { AREA_LIST, loadGenerators } from './client/generate-client.ts';
import { ContractError } from './client/redocly.ts';
import { generate, generateAreaList, updateClient } from './pipeline.ts';

const SANDBOX_URL = /^\/(api\/|statistics\/|__sandbox|config\.json)/;
const CONTRACT_SOURCE = /^openapi\/.*\.(yaml|js)$/;
const SANDBOX_SOURCE = /^mocks\/(?!generated\/|demo\/|notices\/).*(?<!\.test)\.ts$/;

declare global {
  /** On `globalThis`, because Vite loads this file anew when it restarts in the same process. */
  var stateFileLock: Promise<unknown> | undefined;
}

function toOverlay(error: unknown): ErrorPayload {
  const message = error instanceof Error ? error.message : String(error);
  const place =
    error instanceof ContractError
      ? { loc: { ...error.loc, file: resolve(error.loc.file) }, frame: error.frame }
      : { stack: error instanceof Error ? (error.stack ?? '') : '' };
  return { type: 'error', err: { message, stack: '', ...place } };
}

/** Serves the sandbox from Vite, and reloads it when the contract or a handler changes. */
export const sandboxPlugin = (): Plugin => ({
  name: 'validesk-sandbox',
  apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',

  transformIndexHtml: () => [
    { tag: 'script', attrs: { type: 'module', src: '/mocks/notices/badge.ts' }, injectTo: 'body' },
  ],

  async configureServer({ middlewares, watcher, ws, environments: { ssr }, config: { logger } }) {
    /** What is broken now. Meanwhile the last good client and sandbox keep running. */
    const failures = new Map<'contract' | 'sandbox', ErrorPayload>();
    const showFailures = () => [...failures.values()].slice(0, 1).forEach((it) => ws.send(it));

    async function attempt(part: 'contract' | 'sandbox', work: () => Promise<void>) {
      try {
        await work();
        // Undoing a mistake may change no module, and then nothing else closes the overlay.
        if (failures.delete(part)) ws.send({ type: 'full-reload' });
      } catch (error) {
        const failure = toOverlay(error);
        failures.set(part, failure);
        logger.error([failure.err.message, failure.err.frame ?? failure.err.stack].join('\n'));
        showFailures();
      }
    }

    // The runner keeps the transformed code of the files that did not change.
    const runner = createServerModuleRunner(ssr, { hmr: false, sourcemapInterceptor: false });
    let running: ReturnType<typeof DevSandbox.start> | undefined;
    // The watcher tells Vite of a written file too late for the reload that follows at once.
    const forget = (file: string) => ssr.moduleGraph.onFileChange(normalizePath(resolve(file)));

    async function loadSandbox() {
      generateAreaList();
      forget(AREA_LIST);
      runner.clearCache();
      const module = await runner.import<typeof DevSandbox>(resolve('mocks/dev.ts'));
      await (globalThis.stateFileLock ??= module.lock());
      running = module.start(running?.sandbox);
    }

    await (existsSync(AREA_LIST) ? attempt('contract', generate) : generate());
    // The generators load now, or the first edit would wait for them.
    await Promise.all([loadSandbox(), loadGenerators()]);

    const edited = new Set<string>();
    async function reload() {
      const files = [...edited];
      edited.clear();
      if (files.length === 0) return;
      files.forEach(forget);
      if (files.some((file) => CONTRACT_SOURCE.test(file)))
        await attempt('contract', async () => (await updateClient()).forEach(forget));
      await attempt('sandbox', loadSandbox);
      if (failures.size === 0) logger.info('The sandbox is reloaded.', { timestamp: true });
    }

    let reloading = Promise.resolve();
    watcher.add([resolve('openapi'), resolve('mocks')]).on('all', (_event, path) => {
      const file = normalizePath(relative('.', path));
      if (!CONTRACT_SOURCE.test(file) && !SANDBOX_SOURCE.test(file)) return;
      edited.add(file);
      reloading = reloading.then(reload);
    });
    ws.on('connection', showFailures);

    const listener = getRequestListener((request, env) => running?.routes.fetch(request, env), {
      overrideGlobalObjects: false,
    });
    middlewares.use((request, response, next) => {
      if (!SANDBOX_URL.test(request.url ?? '')) return next();
      if (request.method === 'POST' && request.url?.startsWith('/__sandbox'))
        response.on('finish', () => ws.send('validesk:switched'));
      void reloading.then(() => listener(request, response));
    });
  },
});
