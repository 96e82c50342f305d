import { type Handler, Hono } from 'hono';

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

/** The console remembers what a server lacks by its version, so each set of lacks needs another. */
function serverVersionOf({ scenario, switches }: Sandbox) {
  const lacking = [...switches].filter(
    ([, position]) => position === 'lacking' || position === 404,
  );
  return [scenario, ...lacking.map(([id]) => id)].join(' ');
}

interface RouteOptions {
  answer?: Handler;
  /** Values that replace those of the sandbox's config.json. */
  config?: Partial<Config>;
}

/** The routes that need no files, for Node and for the demo alike. */
export function backEndRoutes(
  sandbox: Sandbox,
  { answer = ({ req }) => sandbox.fetch(req.raw), config }: RouteOptions = {},
) {
  return new Hono()
    .get('/config.json', (context) =>
      context.json({ ...sandboxConfig, ...config, serverVersion: serverVersionOf(sandbox) }),
    )
    .all(`${sandboxConfig.apiUrl}/*`, answer)
    .all(`${sandboxConfig.statisticsUrl}/*`, answer)
    .route('/__sandbox', controlRoutes(sandbox));
}
