import { existsSync } from 'node:fs';

import { ACCOUNTS, SANDBOX_PASSWORD } from '../mocks/areas/staff/seed';
import { type Scenario, SCENARIOS } from '../mocks/engine/scenarios';
import { lockStateFile } from '../mocks/engine/state-file';
import { sandboxRoutes } from '../mocks/http';
import { nodeHome } from '../mocks/node-home';
import { Sandbox } from '../mocks/sandbox';
import { loadAdapterFile } from './adapter-file';
import { policyFor } from './headers';
import { proxyRoutes } from './proxy';
import { configRoutes, readConfig } from './served-config';
import { CONSOLE_FOLDER, startServer } from './server';
import { locateServices, type ServiceOptions } from './services';

interface ServeOptions extends Partial<ServiceOptions> {
  port: number;
  host: string;
  scenario: Scenario;
  latency: number;
  state: string;
  memory?: boolean;
  config?: string;
  adapter?: string;
  images?: string[];
  validate?: boolean;
}

const NEED_API = ['statistics', 'translations', 'config', 'adapter', 'images', 'validate'] as const;

const announce = (url: string, ...lines: string[]) =>
  console.log(['', `Validesk is running at ${url}`, '', ...lines, ''].join('\n'));

async function serveSandbox({ port, host, scenario, latency, state, memory }: ServeOptions) {
  const stateFile = memory ? undefined : state;
  if (stateFile) await lockStateFile(stateFile);
  const sandbox = new Sandbox(nodeHome(stateFile), { scenario, latencyMs: latency });
  const { url } = await startServer(sandboxRoutes(sandbox), { port, host });

  const isSaved = stateFile !== undefined && SCENARIOS[scenario].dataset === 'default';
  announce(
    url,
    `  Sandbox   ${url}/__sandbox`,
    `  Scenario  ${scenario}`,
    `  Data      ${isSaved ? stateFile : 'in memory'}`,
    '',
    `Sign in with the password "${SANDBOX_PASSWORD}":`,
    '',
    ...ACCOUNTS.map(({ email, roleName }) => `  ${email.padEnd(24)}${roleName}`),
  );
}

async function serveBackEnd(options: ServeOptions & ServiceOptions) {
  const { port, host, images = [], validate } = options;
  const services = locateServices(options);
  const { config, adapterFile: besideConfig } = readConfig(options.config);
  const adapterFile = options.adapter ?? besideConfig;
  const adapted = adapterFile ? Object.keys(await loadAdapterFile(adapterFile)) : [];
  const onViolations = validate ? console.log : undefined;
  const routes = configRoutes(config, services, adapterFile).route(
    '/',
    proxyRoutes({ services, config, adapted, onViolations }),
  );
  // The proxy cannot find the links in an answer that only the adapter can read.
  const unproxied = adapterFile ? [new URL(services.api).origin] : [];
  const policy = policyFor({ google: config.google, images: [...images, ...unproxied] });
  const { url } = await startServer(routes, { port, host, policy });

  announce(
    url,
    `  API           ${services.api}`,
    `  Statistics    ${services.statistics}`,
    `  Translations  ${services.translations}`,
    ...(adapterFile ? [`  Adapter       ${adapterFile}`] : []),
    '',
    'What you do in the console changes the data there.',
    ...(validate ? ['Calls that break the contract will be listed here.'] : []),
  );
}

export async function serve(options: ServeOptions) {
  if (!existsSync(CONSOLE_FOLDER))
    throw new Error('The console is not built. Run "npm run build".');

  const { api } = options;
  if (api !== undefined) return serveBackEnd({ ...options, api });
  const stray = NEED_API.find((flag) => options[flag] !== undefined);
  if (stray) throw new Error(`--${stray} needs --api.`);
  return serveSandbox(options);
}
