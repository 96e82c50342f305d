import { once } from 'node:events';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

import { packagePath } from '../../contract/package-path';

/** Files and a fallback to index.html, as any static host has. */
export async function serveDemo() {
  const root = packagePath('dist/demo');
  const files = new Hono().use(serveStatic({ root }), serveStatic({ root, path: 'index.html' }));
  const options = { hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false };
  const host = serve({ fetch: files.fetch, ...options });
  await once(host, 'listening');
  return {
    url: `http://127.0.0.1:${host.address().port}`,
    close: () => host.close().closeAllConnections(),
  };
}

/** A copy whose contract may be edited. It shares the installed packages. */
export function copyProject(folder: string) {
  for (const name of readdirSync(packagePath(''))) {
    if (name === 'node_modules') symlinkSync(packagePath(name), join(folder, name));
    else if (!/^(\.|dist$|test-results$)/.test(name))
      cpSync(packagePath(name), join(folder, name), { recursive: true });
  }
}
