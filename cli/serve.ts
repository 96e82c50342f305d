import { existsSync, readFileSync } from 'node:fs';

import { parseConfig, sameOriginConfig } from '@/lib/config';
import { isRecord, parseJson } from '@/lib/objects';

import { sandboxRoutes } from '../mocks/http';
import { Sandbox } from '../mocks/sandbox';
import { type Scenario, SCENARIOS } from '../mocks/scenarios';
import { ACCOUNTS, SANDBOX_PASSWORD } from '../mocks/seed/staff';
import { policyFor } from './headers';
import { proxyRoutes } from './proxy';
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
  images?: string[];
  validate?: boolean;
}

const NEED_API = ['statistics', 'translations', 'config', 'images', 'validate'] as const;

const announce = (url: string, ...lines: string[]) =>
  console.log(['', `Validesk is running at ${url}`, '', ...lines, ''].join('\n'));

async function serveSandbox({ port, host, scenario, latency, state, memory }: ServeOptions) {
  const stateFile = memory ? undefined : state;
  const sandbox = new Sandbox({ scenario, latencyMs: latency, stateFile });
  await sandbox.ready;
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

/** The file's own addresses of the services give way to the proxy's. */
function readConfig(file: string | undefined) {
  if (file && !existsSync(file)) throw new Error(`--config names ${file}, which does not exist.`);
  const fields = file ? parseJson(readFileSync(file, 'utf8')) : {};
  if (!isRecord(fields)) throw new Error(`${file ?? ''} is not a JSON object.`);

  const { apiUrl, statisticsUrl, translationsUrl } = sameOriginConfig;
  const config = parseConfig({
    customerAppUrl: '/',
    ...fields,
    apiUrl,
    statisticsUrl,
    translationsUrl,
  });
  // Parsing drops a last slash, and the console would refuse an empty address.
  return { ...config, customerAppUrl: config.customerAppUrl || '/' };
}

async function serveBackEnd(options: ServeOptions & ServiceOptions) {
  const { port, host, images, validate } = options;
  const services = locateServices(options);
  const config = readConfig(options.config);
  const routes = proxyRoutes({
    services,
    config,
    onViolations: validate ? console.log : undefined,
  });
  const policy = policyFor({ google: config.google, images });
  const { url } = await startServer(routes, { port, host, policy });

  announce(
    url,
    `  API           ${services.api}`,
    `  Statistics    ${services.statistics}`,
    `  Translations  ${services.translations}`,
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
