import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';

import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

import { sameOriginConfig } from '@/lib/config';

import { operations } from '../contract/operations';
import { toText } from './check/text/text-format';
import { proxyRoutes } from './proxy';
import { startServer } from './server';
import { locateServices } from './services';
import { startDriftingServer } from './testing';

const MEGABYTE = Buffer.alloc(1_000_000, ' ');

/** A server whose every answer the test writes. */
async function startRawServer(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A body that never ends, so a test ends only if nobody reads it whole. */
function* endless() {
  for (;;) yield MEGABYTE;
}
const flood = (_request, response) =>
  Readable.from(endless()).pipe(response.setHeader('Content-Type', 'application/json'));

afterEach(() => vi.restoreAllMocks());

describe('serve --api', () => {
  async function startProxy(answer, options) {
    const { server, url: origin } = await startRawServer(answer);
    const services = locateServices({ api: `${origin}/api` });
    const routes = proxyRoutes({ services, config: sameOriginConfig, ...options });
    const { url, close } = await startServer(routes, { host: '127.0.0.1', port: 0 });
    onTestFinished(close);
    const logged = vi.spyOn(console, 'error').mockReturnValue();
    const asked = once(server, 'request');
    const closed = asked.then(([, response]) => once(response, 'close'));
    return { url, origin, logged, asked, closed };
  }

  test.each([
    ['without a length', flood],
    ['by its length', (_, response) => response.setHeader('Content-Length', 2e8).write('[')],
    [
      'once unpacked',
      (_, response) =>
        response.setHeader('Content-Encoding', 'gzip').write(gzipSync(Buffer.alloc(21e6))),
    ],
  ])('an answer that it must read is refused when too large %s', async (_, answer) => {
    const { url, closed } = await startProxy(answer);
    expect(await (await fetch(`${url}/api/orders`)).json()).toMatchObject({
      status: 502,
      detail: "The answer to listOrders is over the proxy's limit of 20 MB.",
    });
    await closed;
  });

  test('with --validate, it must read every answer', async () => {
    const { url } = await startProxy(flood, { onViolations: vi.fn() });
    expect((await fetch(`${url}/api/translations/all/cs`)).status).toBe(502);
  });

  test('any other answer streams past the limit, until the client leaves', async () => {
    const { url, closed } = await startProxy(flood);
    const { headers, body } = await fetch(`${url}/api/translations/all/cs`);
    expect(headers.get('Content-Encoding')).toBeNull();
    let size = 0;
    for await (const chunk of body) if ((size += chunk.length) > 25e6) break;
    expect(size).toBeGreaterThan(25e6);
    await closed;
  });

  test.each(['/api/translations/all/cs', '/back-end/files/7.pdf'])(
    'a back end that cuts %s cuts the client too, and is named in one line',
    async (path) => {
      const { url, origin, asked, logged } = await startProxy((_, response) =>
        response.setHeader('Content-Type', 'application/pdf').write('%'),
      );
      const answer = await fetch(url + path);
      const [, upstream] = await asked;
      upstream.destroy();
      await expect(answer.text()).rejects.toThrow('terminated');
      expect(logged.mock.calls).toEqual([
        [`The answer from ${origin}/api broke off: other side closed.`],
      ]);
    },
  );

  test.each([
    ['/api/orders', 'nothing'],
    ['/api/orders', 'a part'],
    ['/back-end/files/7.pdf', 'nothing'],
  ])('a client that gives up on %s after %s closes the upstream connection', async (path, sent) => {
    const { url, asked, closed, logged } = await startProxy(
      (_, response) => sent === 'a part' && response.write('['),
    );
    const client = new AbortController();
    const answer = fetch(url + path, { signal: client.signal });
    await asked;
    client.abort();
    await expect(answer).rejects.toThrow('aborted');
    await closed;
    expect(logged).not.toHaveBeenCalled();
  });

  test.each([
    ['/api/orders', (row) => ({ data: [row] })],
    ['/api/orders', (row) => [row]],
    ['/api/orders/7', (row) => row],
    ['/api/orders/7', (row) => ({ data: row })],
  ])('only the contract’s file links are rewritten in %s', async (path, wrap) => {
    const order = (invoiceLink) => {
      const own = `${origin}/files/own.png`;
      return wrap({ invoiceLink, trackingLink: own, customer: { image: own, invoiceLink: own } });
    };
    const { url, origin } = await startProxy((_, response) =>
      response.end(JSON.stringify(order(`${origin}/files/7.pdf`))),
    );
    expect(await (await fetch(url + path)).json()).toEqual(order('/back-end/files/7.pdf'));
  });

  test('a user’s data passes byte for byte', async () => {
    const text =
      '{ "data": [{ "eventData": { "image": "logo.png", "id": 12345678901234567890 } }] }';
    const { url } = await startProxy((_, response) =>
      response.setHeader('Content-Type', 'application/json').end(text),
    );
    expect(await (await fetch(`${url}/api/logs`)).text()).toBe(text);
  });
});

describe('check', () => {
  let server;
  beforeAll(async () => void (server = await startDriftingServer()));
  afterEach(() => server.drifts.clear());
  afterAll(() => server.close());

  const READS = operations
    .filter(
      ({ isWrite, area }) => !isWrite && !['auth', 'statistics', 'translations'].includes(area),
    )
    .map(({ id }) => id);

  /** Returns a drift that never answers, and whose request times out at once. */
  function hanging() {
    const clocks = [];
    vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
      clocks.push(new AbortController());
      return clocks.at(-1).signal;
    });
    return vi.fn(() => new Promise(() => clocks.at(-1).abort()));
  }

  const passOn = (request, pass) => pass(request);

  test('an answer over the limit is a finding, and the run goes on', async () => {
    server.drifts.set('listTeamRoles', () => new Response(ReadableStream.from(endless())));
    const report = await server.check(['listTeamRoles', 'getEmail']);
    expect(toText(report)).toMatch(/expected +at most 20 MB\s+received +a larger answer/);
    expect(report.summary).toMatchObject({ failed: 1, passed: 1 });
  });

  test('a reset at sign-in is named', async () => {
    const { url } = await startRawServer(({ socket }) => socket.resetAndDestroy());
    await expect(server.check(READS, { api: `${url}/api` })).rejects.toThrow(
      `${url} dropped the connection (read ECONNRESET) at signIn.`,
    );
  });

  test('a reset of one operation is a finding that names it', async () => {
    const { url } = await startRawServer(({ socket }) => socket.resetAndDestroy());
    const report = await server.check(['getSalesTiles'], { statistics: url });
    expect(toText(report)).toMatch(/expected +a whole answer\s+received +.*ECONNRESET/);
  });

  test('a service that resets every connection ends the run', async () => {
    const { url } = await startRawServer(({ socket }) => socket.resetAndDestroy());
    const ids = operations.filter(({ area }) => area === 'statistics').map(({ id }) => id);
    await expect(server.check(ids, { statistics: url })).rejects.toThrow(
      /dropped the connection \(read ECONNRESET\).*other requests get no answer either/,
    );
  });

  test('a server that hangs after sign-in ends the run at the first timeout', async () => {
    const hang = hanging();
    server.drifts.set('getCurrentUser', (request, pass) => {
      server.drifts.clear();
      server.drifts.set('*', hang);
      return pass(request);
    });
    await expect(server.check(READS, { concurrency: 1 })).rejects.toThrow(
      /gave no answer within 60000 ms at \w+\. The check stopped, because other requests/,
    );
    expect(hang).toHaveBeenCalledTimes(2);
  });

  test('a server that answers only sign-in ends the run at the eighth timeout', async () => {
    const hang = hanging();
    server.drifts.set('signIn', passOn).set('getCurrentUser', passOn).set('*', hang);
    await expect(server.check(READS, { concurrency: 1 })).rejects.toThrow(
      '8 requests have timed out',
    );
    expect(hang).toHaveBeenCalledTimes(8);
  });
});
