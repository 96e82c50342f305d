import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';

import { type Config, sameOriginConfig } from '@/lib/config';

import { ACCOUNTS, SANDBOX_PASSWORD } from './areas/staff/seed';
import { controlRoutes } from './control/routes';
import type { Sandbox } from './sandbox';

const sandboxConfig: Config = {
  ...sameOriginConfig,
  environment: 'development',
  customerAppUrl: '/__sandbox/customer-app',
  google: { clientId: 'sandbox', scriptUrl: '/__sandbox/files/google-client.js' },
  accounts: ACCOUNTS.map(({ email }) => ({ email, password: SANDBOX_PASSWORD })),
};

/** Everything that the console asks of a server, except its own files. */
export function sandboxRoutes(sandbox: Sandbox) {
  const answer = (context: Context<{ Bindings: HttpBindings }>) =>
    sandbox.fetch(context.req.raw, context.env.incoming.socket.remoteAddress);

  return new Hono()
    .get('/config.json', (context) =>
      context.json({ ...sandboxConfig, serverVersion: sandbox.scenario }),
    )
    .all(`${sandboxConfig.apiUrl}/*`, answer)
    .all(`${sandboxConfig.statisticsUrl}/*`, answer)
    .route('/__sandbox', controlRoutes(sandbox));
}
