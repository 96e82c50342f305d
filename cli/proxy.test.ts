import { Hono } from 'hono';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

import { sameOriginConfig } from '@/lib/config';

import { proxyRoutes } from './proxy';
import { startServer } from './server';
import { locateServices } from './services';
import { inBody, startDriftingServer } from './testing';

let backEnd;
beforeAll(async () => void (backEnd = await startDriftingServer()));
afterEach(() => backEnd.drifts.clear());
afterAll(() => backEnd.close());

async function startProxy(addresses = {}, config = sameOriginConfig) {
  const printed = [];
  const services = locateServices({ api: `${backEnd.url}/api`, ...addresses });
  const routes = proxyRoutes({ services, config, onViolations: (text) => printed.push(text) });
  const { url, close } = await startServer(routes, { host: '127.0.0.1', port: 0 });
  onTestFinished(close);

  const body = JSON.stringify({ email: 'admin@example.test', password: 'sandbox' });
  const { accessToken } = await (
    await fetch(`${url}/api/auth/login`, { method: 'POST', body })
  ).json();
  const headers = { Authorization: `Bearer ${accessToken}`, Origin: url, Cookie: 'other=app' };
  return { printed, send: (path, init = {}) => fetch(url + path, { headers, ...init }) };
}

test('calls reach the back end without this server’s origin and cookies', async () => {
  const { send, printed } = await startProxy();
  const { pagination } = await (await send('/api/orders?limit=2&filter[status]=done')).json();
  expect(pagination.limit).toBe(2);

  const { url, headers } = backEnd.requests.at(-1);
  expect(url).toBe(`${backEnd.url}/api/orders?limit=2&filter[status]=done`);
  expect([headers.get('Origin'), headers.get('Cookie')]).toEqual([null, null]);
  expect((await send('/api/orders/1/seen', { method: 'POST', body: '{"seen":true}' })).status).toBe(
    204,
  );
  expect(printed).toEqual([]);
});

test('each service gets its own calls', async () => {
  const addresses = { statistics: `${backEnd.url}/figures`, translations: `${backEnd.url}/texts` };
  const { send } = await startProxy(addresses, { ...sameOriginConfig, area: 'shop' });
  await send('/statistics/shop/requests-stats/v1/logs');
  await send('/api/translations/all/cs');
  await send('/translation-service/catalog');
  expect(backEnd.requests.slice(-3).map(({ url }) => new URL(url).pathname)).toEqual([
    '/figures/shop/requests-stats/v1/logs',
    '/texts/translations/all/cs',
    '/texts/catalog',
  ]);
});

test('a link to the back end’s PDF leads through the proxy, and any other stays', async () => {
  const { send } = await startProxy();
  const proformaLink = 'https://files.example/7.pdf';
  const invoiceLink = `${backEnd.url}/api/documents/invoices/7`;
  backEnd.drifts.set(
    'getOrder',
    inBody((order) => Object.assign(order, { invoiceLink, proformaLink })),
  );
  expect(await (await send('/api/orders/7')).json()).toMatchObject({
    invoiceLink: '/api/documents/invoices/7',
    proformaLink,
  });
});

test('a file outside the API comes through the proxy with the token, and a page does not', async () => {
  const { send } = await startProxy();
  const invoiceLink = `${backEnd.url}/files/7.pdf?copy=1`;
  backEnd.drifts.set(
    'getOrder',
    inBody((order) => Object.assign(order, { invoiceLink })),
  );
  backEnd.drifts.set('*', ({ url }) =>
    url === invoiceLink
      ? new Response('%PDF-', { headers: { 'Content-Type': 'application/pdf' } })
      : new Response('requests_total 7'),
  );

  const file = await send((await (await send('/api/orders/7')).json()).invoiceLink);
  expect([file.status, await file.text()]).toEqual([200, '%PDF-']);
  expect(file.headers.get('Content-Security-Policy')).toContain('sandbox');
  expect(backEnd.requests.at(-1).headers.get('Authorization')).toMatch(/^Bearer /);
  expect((await send('/back-end/metrics')).status).toBe(404);
  expect((await send('/back-end/files/7.pdf?copy=1', { method: 'DELETE' })).status).toBe(404);
});

test('a product’s image at the back end leads through the proxy', async () => {
  const { send } = await startProxy();
  backEnd.drifts.set(
    'getProduct',
    inBody((product) => (product.image = `${backEnd.url}/api/files/images/1`)),
  );
  const { image } = await (await send('/api/products/1')).json();
  expect(image).toBe('/api/files/images/1');
  expect((await send(image)).headers.get('Content-Type')).toBe('image/png');
});

test('a violation is printed, and the answer passes unchanged', async () => {
  const { send, printed } = await startProxy();
  backEnd.drifts.set(
    'listOrders',
    inBody(({ data }) => data.forEach((order) => (order.seen = 1))),
  );
  expect((await (await send('/api/orders?limit=3')).json()).data[0].seen).toBe(1);
  await send('/api/orders/1/seen', { method: 'POST', body: '{}' });

  expect(printed).toEqual([
    'listOrders  GET /orders?limit=3  200\n  $.data[0].seen: expected boolean, received 1 (and 2 more like it)',
    "setOrderSeen  POST /orders/1/seen  422\n  request: seen must have required property 'seen'.",
  ]);
});

test('a violation is printed once, and a new one beside it too', async () => {
  const { send, printed } = await startProxy();
  const breaking = (changes) => inBody((order) => Object.assign(order, changes));
  backEnd.drifts.set('getOrder', breaking({ seen: 1 }));
  await send('/api/orders/7');
  await send('/api/orders/8');
  backEnd.drifts.set('getOrder', breaking({ seen: 0, type: 'gift' }));
  await send('/api/orders/9');

  expect(printed).toEqual([
    'getOrder  GET /orders/7  200\n  $.seen: expected boolean, received 1',
    expect.stringMatching(/^getOrder {2}GET \/orders\/9 {2}200\n {2}\$\.type: [^\n]+$/),
  ]);
});

test('a redirect is followed, and printed', async () => {
  const { send, printed } = await startProxy();
  backEnd.drifts.set('getOrder', (request, pass) =>
    request.url.endsWith('/7')
      ? new Response(null, { status: 302, headers: { Location: '/api/orders/8' } })
      : pass(request),
  );
  expect((await (await send('/api/orders/7')).json()).id).toBe(8);
  expect(printed).toEqual([
    `getOrder  GET /orders/7  200\n  status: expected 200, received a redirect to ${backEnd.url}/api/orders/8`,
  ]);
});

test('a service that is down gives a 502 that names it', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const gone = await startServer(new Hono(), { host: '127.0.0.1', port: 0 });
  const { send } = await startProxy({ translations: gone.url });
  await gone.close();

  expect(await (await send('/api/translations/all/cs')).json()).toMatchObject({
    status: 502,
    detail: expect.stringContaining(`Cannot reach ${gone.url}: connect ECONNREFUSED`),
  });
});

test('a redirected write is handed on as a redirect, and not followed', async () => {
  const gateway = new Hono()
    .get('/sign-in', (context) => context.json({}))
    .post('/api/auth/login', (context) => context.json({}))
    .all('/api/*', (context) => context.redirect('/sign-in'));
  const { url, close } = await startServer(gateway, { host: '127.0.0.1', port: 0 });
  onTestFinished(close);
  const { send } = await startProxy({ api: `${url}/api` });
  const write = { method: 'POST', body: '{"seen":true}', redirect: 'manual' };
  expect((await send('/api/orders/1/seen', write)).status).toBe(302);
});
