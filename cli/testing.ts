import { Hono } from 'hono';

import { parseJson } from '@/lib/objects';

import { findOperation, getOperation } from '../contract/operations';
import { SANDBOX_PASSWORD } from '../mocks/areas/staff/seed';
import { nodeHome } from '../mocks/node-home';
import { Sandbox } from '../mocks/sandbox';
import { TEST_NOW } from '../mocks/testing';
import { checkServer } from './check/checker';
import type { Settings } from './check/settings';
import { startServer } from './server';

/** Stands between a client and the sandbox, and may change the request or the answer. */
export type Drift = (
  request: Request,
  pass: (request: Request) => Promise<Response>,
) => Promise<Response>;

/** Changes the body of every successful answer, in place. */
export const inBody =
  (change: (body: unknown) => void): Drift =>
  async (request, pass) => {
    const response = await pass(request);
    if (!response.ok) return response;
    const body = parseJson(await response.text());
    change(body);
    return Response.json(body, { status: response.status });
  };

/** Changes the query of every request, in place. */
export const inQuery =
  (change: (query: URLSearchParams) => void): Drift =>
  (request, pass) => {
    const url = new URL(request.url);
    change(url.searchParams);
    return pass(new Request(url, request));
  };

/** Drops the query parameters that start with one of these prefixes. */
export const ignoring = (...starts: string[]) =>
  inQuery((query) => {
    for (const name of [...query.keys()])
      if (starts.some((start) => name.startsWith(start))) query.delete(name);
  });

/** Serves a sandbox with a frozen clock. Tests add drifts to make it a faulty back end. */
export async function startDriftingServer() {
  const sandbox = new Sandbox(nodeHome(), { now: () => TEST_NOW });
  /** By operation id. `*` applies to all other requests. */
  const drifts = new Map<string, Drift>();
  const requests: Request[] = [];

  const routes = new Hono().all('*', ({ req }) => {
    const drift = drifts.get(findOperation(req.method, req.path)?.id ?? '*') ?? drifts.get('*');
    const pass = (request: Request) => sandbox.fetch(request);
    requests.push(req.raw);
    return drift ? drift(req.raw, pass) : pass(req.raw);
  });
  const server = await startServer(routes, { host: '127.0.0.1', port: 0 });

  return {
    ...server,
    sandbox,
    drifts,
    requests,
    check: (ids: string[], settings: Partial<Settings> = {}) =>
      checkServer({
        api: `${server.url}/api`,
        area: 'validation',
        filterStyle: 'brackets',
        credentials: { email: 'admin@example.test', password: SANDBOX_PASSWORD },
        operations: ids.map(getOperation),
        timeoutMs: 60_000,
        concurrency: 4,
        ...settings,
      }),
  };
}
