// The sandbox's entry in Node. The demo's is in demo/.

import { createRequire } from 'node:module';
import { dirname } from 'node:path';

import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';

import { CONTRACT_FILE, packagePath } from '../contract/package-path';
import { backEndRoutes } from './routes';
import type { Sandbox } from './sandbox';

const folder = (root: string) =>
  serveStatic({ root, rewriteRequestPath: (path) => path.replace(/^\/__sandbox\/\w+/, '') });

/** The headers go out first: Chrome resends a request, even a write, if it got no byte back. */
function hangUp({ outgoing }: HttpBindings) {
  outgoing.writeHead(200, { 'Content-Length': 1, 'Cache-Control': 'no-store' }).flushHeaders();
  outgoing.socket?.end();
  return RESPONSE_ALREADY_SENT;
}

/** Everything that the console asks of a server, except its own files. */
export function sandboxRoutes(sandbox: Sandbox) {
  async function answer({ req, env }: Context<{ Bindings: HttpBindings }>) {
    const response = await sandbox.fetch(req.raw, env.incoming.socket.remoteAddress);
    return response.type === 'error' ? hangUp(env) : response;
  }
  const swaggerFolder = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist'));

  return backEndRoutes(sandbox, { answer })
    .get('/__sandbox/openapi.json', serveStatic({ path: CONTRACT_FILE }))
    .get('/__sandbox/files/*', folder(packagePath('mocks/control/public')))
    .get('/__sandbox/swagger/*', folder(swaggerFolder));
}
