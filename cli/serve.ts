import { existsSync } from 'node:fs';

import { Sandbox } from '../mocks/sandbox';
import { type Scenario, SCENARIOS } from '../mocks/scenarios';
import { ACCOUNTS, SANDBOX_PASSWORD } from '../mocks/seed/staff';
import { CONSOLE_FOLDER, startServer } from './server';

interface ServeOptions {
  port: number;
  host: string;
  scenario: Scenario;
  latency: number;
  state: string;
  memory?: boolean;
}

export async function serve({ port, host, scenario, latency, state, memory }: ServeOptions) {
  if (!existsSync(CONSOLE_FOLDER))
    throw new Error('The console is not built. Run "npm run build".');

  const stateFile = memory ? undefined : state;
  const sandbox = new Sandbox({ scenario, latencyMs: latency, stateFile });
  const { url } = await startServer(sandbox, { port, host });

  const isSaved = stateFile !== undefined && SCENARIOS[scenario].dataset === 'default';
  console.log(
    [
      '',
      `Validesk is running at ${url}`,
      '',
      `  Sandbox   ${url}/__sandbox`,
      `  Scenario  ${scenario}`,
      `  Data      ${isSaved ? stateFile : 'in memory'}`,
      '',
      `Sign in with the password "${SANDBOX_PASSWORD}":`,
      '',
      ...ACCOUNTS.map(({ email, roleName }) => `  ${email.padEnd(24)}${roleName}`),
      '',
    ].join('\n'),
  );
}
