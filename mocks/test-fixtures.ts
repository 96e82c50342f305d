import { expect, test as base } from 'vitest';

import { startTestServer } from './testing';

type Server = Awaited<ReturnType<typeof startTestServer>>;

/** Gives each test a fresh sandbox, and an administrator signed in to it. */
export const test = base.extend<{ server: Server; admin: Awaited<ReturnType<Server['signIn']>> }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startTestServer();
    await use(server);
    await server.close();
    expect(server.sandbox.violations).toEqual([]);
  },
  admin: async ({ server }, use) => use(await server.signIn()),
});
