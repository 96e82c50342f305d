import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

import type { Plugin } from 'vite';

const FILES = {
  'mockServiceWorker.js': createRequire(import.meta.url).resolve('msw/mockServiceWorker.js'),
  '__sandbox/files/page.css': 'mocks/control/public/page.css',
};

/** Turns the console's build into the demo, whose entry starts the sandbox before the console. */
export const demoPlugin = (): Plugin => ({
  name: 'validesk-demo',
  apply: (_config, { command, mode }) => command === 'build' && mode === 'demo',
  // The sandbox is one large chunk.
  config: () => ({ build: { outDir: 'dist/demo', chunkSizeWarningLimit: 2500 } }),
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('/src/main.tsx', '/mocks/demo/main.ts')
        // The sandbox serves the config, and is not running yet.
        .replace(/<link rel="preload" href="\/config\.json".*>/, ''),
  },
  generateBundle() {
    for (const [fileName, path] of Object.entries(FILES))
      this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
  },
});
