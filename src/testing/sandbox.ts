const load = async () => ({
  ...(await import('../../mocks/routes')),
  ...(await import('../../mocks/testing')),
});

declare global {
  var sandboxModules: ReturnType<typeof load> | undefined;
}

// Kept across test files and `vi.resetModules`, so a worker seeds and compiles the contract once.
globalThis.sandboxModules ??= load();

export const { backEndRoutes, startTestServer, TEST_NOW } = await globalThis.sandboxModules;
