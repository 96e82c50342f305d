import { builtinEnvironments, type Environment } from 'vitest/runtime';

const happyDom = builtinEnvironments['happy-dom'];

/** happy-dom with Node's own network classes, which MSW and the sandbox need. */
export default {
  ...happyDom,
  // The sandbox reads files by `import.meta.url`, which the client transform would rewrite.
  viteEnvironment: 'ssr',
  async setup(global: object, options) {
    const natives = {
      ...{ fetch, Request, Response, Headers, FormData, Blob, File },
      ...{ AbortController, AbortSignal, URL, URLSearchParams },
    };
    const environment = await happyDom.setup(global, options);
    Object.assign(global, natives);
    return environment;
  },
} satisfies Environment;
