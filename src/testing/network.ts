import { http, HttpResponse, type JsonBodyType } from 'msw';
import { setupServer } from 'msw/node';
import { vi } from 'vitest';

import { settle, track } from './clock';
import { recordError } from './errors';
import { backEndRoutes, startTestServer } from './sandbox';

/** A whole path, or a pattern for any part of the URL. */
type UrlPattern = string | RegExp;
type Answer = (request: Request) => Promise<Response>;
type Interceptor = (request: Request, next: Answer) => Response | Promise<Response>;

/** The running test's own sandbox. */
export let server: Awaited<ReturnType<typeof startTestServer>>;

/** Every request of the running test, including those that never reached the sandbox. */
export let requests: Request[];

let interceptors: { url: UrlPattern; answer: Interceptor }[];

const matches = (pattern: UrlPattern, { url }: Request) =>
  typeof pattern === 'string' ? new URL(url).pathname === pattern : pattern.test(url);

export const requestsTo = (url: UrlPattern) => requests.filter((request) => matches(url, request));

/** The newest interceptor that matches answers first, and the sandbox last. */
function answerThrough(chain: typeof interceptors, sandbox: Answer): Answer {
  return chain.reduce<Answer>(
    (next, { url, answer }) =>
      async (request) =>
        matches(url, request) ? answer(request, next) : next(request),
    sandbox,
  );
}

export async function startNetwork() {
  server = await startTestServer();
  requests = [];
  interceptors = [];

  const { sandbox } = server;
  const routes = backEndRoutes(sandbox, {
    answer: ({ req }) => sandbox.fetch(req.raw, '127.0.0.1'),
  });
  const askSandbox: Answer = (request) => track(Promise.resolve(routes.fetch(request)));

  const network = setupServer(
    // Calls that the test makes itself, as another client of the same sandbox.
    http.all(`${server.url}/*`, ({ request }) => askSandbox(request)),
    http.all('*', async ({ request }) => {
      requests.push(request.clone());
      // An interceptor may hold its request for good, so it only restarts the quiet time.
      void track(Promise.resolve());
      if (new URL(request.url).origin !== location.origin) recordError(`Asked ${request.url}`);
      const response = await answerThrough(interceptors, askSandbox)(request);
      // A browser logs these, and they often show a call that the account may not make.
      if (response.type === 'error') recordError(`No answer from ${request.url}`);
      if (response.status >= 400) recordError(`A status of ${response.status} from ${request.url}`);
      return response;
    }),
  );
  network.listen();

  return async function stopNetwork() {
    network.close();
    await server.close();
  };
}

/** Answers matching requests until the returned function is called. */
export function intercept(url: UrlPattern, answer: Interceptor) {
  const interceptor = { url, answer };
  interceptors.push(interceptor);
  return () => void (interceptors = interceptors.filter((other) => other !== interceptor));
}

/** For one record, a file or a body of the test's own. A whole operation has `server.switch`. */
export const fail = (url: UrlPattern, status = 503, json?: JsonBodyType) =>
  intercept(url, () => HttpResponse.json(json, { status }));

/** Fails matching requests as a broken connection does. */
export const disconnect = (url: UrlPattern) => intercept(url, () => HttpResponse.error());

/** Takes the browser offline until the returned function is called. */
export async function goOffline() {
  const reconnect = disconnect(/./);
  const isOnline = vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  window.dispatchEvent(new Event('offline'));
  await settle();

  return async function goOnline() {
    reconnect();
    isOnline.mockRestore();
    window.dispatchEvent(new Event('online'));
    await settle();
  };
}

/** Lets the sandbox answer, and changes the JSON that it sent. */
export const rewrite = (url: UrlPattern, change: (body: object) => JsonBodyType) =>
  intercept(url, async (request, next) => {
    const response = await next(request);
    const body: unknown = await response.json();
    if (typeof body !== 'object' || !body) throw new Error(`${request.url} sent no JSON object.`);
    return Response.json(change(body), { status: response.status });
  });

/** Replaces values of config.json, from the next page load on. */
export const configure = (values: object) =>
  rewrite('/config.json', (served) => ({ ...served, ...values }));

/** Keeps matching requests waiting until `release`, which stands in for any latency. */
export function hold(url: UrlPattern, { times = Infinity } = {}) {
  const held: Request[] = [];
  const waiting: (() => void)[] = [];
  const stop = intercept(url, async (request, next) => {
    if (held.push(request) >= times) stop();
    await new Promise<void>((resolve) => waiting.push(resolve));
    return next(request);
  });

  async function release() {
    stop();
    for (const resume of waiting) resume();
    await settle();
  }
  return { held, release };
}
