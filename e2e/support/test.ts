import { expect, type Page, test as base } from '@playwright/test';

import { startTestServer, TEST_NOW, type TestScenario } from '../../mocks/testing';

export { expect };

export type Server = Awaited<ReturnType<typeof startTestServer>>;

interface Fixtures {
  scenario: TestScenario;
  /** Who is signed in when the test starts. */
  account: string | null;
  /** intranet.test is not a secure context. */
  host: string;
  server: Server;
  /** Declares console errors that the test brings about. Any other fails it. */
  allowErrors: (...patterns: RegExp[]) => void;
}

async function storeSession(page: Page, server: Server, account: string) {
  const { accessToken, refreshToken, accessExpiresAt } = await server.signIn(account);
  const value = { serial: 1, session: 1, accessToken, refreshToken, expiresAt: accessExpiresAt };
  await page.context().addInitScript(
    (record) => {
      // Once only, or signing out would not last. A blank page has no storage.
      if (location.protocol !== 'http:' || localStorage.getItem('test.has-signed-in')) return;
      localStorage.setItem('test.has-signed-in', 'yes');
      localStorage.setItem('validesk.auth', record);
    },
    JSON.stringify({ version: 1, value }),
  );
}

export const test = base.extend<Fixtures>({
  scenario: ['default', { option: true }],
  account: ['admin', { option: true }],
  host: ['127.0.0.1', { option: true }],

  server: async ({ scenario }, use) => {
    const server = await startTestServer({ scenario });
    await use(server);
    await server.close();
    expect(server.sandbox.violations, 'answers that break the contract').toEqual([]);
  },

  baseURL: ({ server, host }, use) => use(server.url.replace('127.0.0.1', host)),

  allowErrors: [
    async ({ context, host }, use) => {
      // Playwright puts its own scripts into every frame, which an email's frame refuses.
      const allowed = [/^Blocked script execution in '[^']+\/email-frame\.html'/];
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== host) errors.push(`Asked ${request.url()}`);
      });

      await use((...patterns) => allowed.push(...patterns));
      const undeclared = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(undeclared, 'console errors and outside requests').toEqual([]);
    },
    { auto: true },
  ],

  page: async ({ page, context, server, account }, use) => {
    await context.clock.install({ time: TEST_NOW });
    if (account) await storeSession(page, server, account);
    await use(page);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
  },
});
