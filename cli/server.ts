import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';

import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';

import { isRecord } from '@/lib/objects';

import { packagePath } from '../contract/package-path';
import { responseHeaders } from './headers';

export const CONSOLE_FOLDER = packagePath('dist/console');

type Routes = Parameters<Hono['route']>[1];

const createApp = (backEnd: Routes, policy?: string) =>
  new Hono()
    .use(responseHeaders(policy), compress())
    .route('/', backEnd)
    .get('*', serveStatic({ root: CONSOLE_FOLDER, precompressed: true }))
    // A missing asset must be a 404, not the index page.
    .get('/assets/*', (context) => context.notFound())
    .get('*', serveStatic({ root: CONSOLE_FOLDER, path: 'index.html' }));

/** Serves the console's files, with the routes of a back end in front of them. */
export async function startServer(
  backEnd: Routes,
  { port, host, policy }: { port: number; host: string; policy?: string },
) {
  // MSW subclasses the global Response, so Hono must not replace it.
  const listener = getRequestListener(createApp(backEnd, policy).fetch, {
    overrideGlobalObjects: false,
  });
  const server = createServer((request, response) => void listener(request, response));

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const isTaken = isRecord(cause) && cause.code === 'EADDRINUSE';
    const reason = isTaken ? 'the port is in use. Choose another with --port' : String(cause);
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}.`, { cause });
  }

  const address = server.address();
  const boundPort = typeof address === 'object' && address ? address.port : port;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
