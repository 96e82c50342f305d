import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';

import { Hono } from 'hono';
import { cors } from 'hono/cors';

import { MOST_IMAGE_BYTES } from '@/lib/images';

import { FILE_POLICY, policyFor } from '../../cli/headers';
import { CONSOLE_FOLDER, startServer } from '../../cli/server';
import { packagePath } from '../../contract/package-path';
import { sandboxRoutes } from '../../mocks/http';
import { findOnPath } from '../../scripts/programs';
import {
  button,
  card,
  download,
  EMAILS,
  link,
  orderPath,
  ORDERS,
  pdfText,
  rows,
  signInWithPassword,
} from '../support/helpers';
import { expectSuccess, findFreePort, test as base, waitForOutput } from '../support/programs';
import { expect } from '../support/test';

const GOOGLE = 'https://accounts.google.com/gsi/';
const CDN = 'https://cdn.example';

/** They are about the connection or the file's bytes, and each server has its own. */
const OWN_HEADERS =
  /^(accept-ranges|connection|content-(length|type)|date|etag|keep-alive|last-modified|server|transfer-encoding|vary)$/;

/** What a system's nginx.conf has around a site, with every file in the test's folder. */
const mainConfig = (site: string) => `
  daemon off;
  master_process off;
  pid nginx.pid;
  error_log stderr notice;
  events {}
  http {
    types { text/html html; text/css css; application/javascript js; application/json json; image/svg+xml svg; }
    access_log off;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`).join(' ')}
    ${site}
  }`;

const test = base.extend({
  account: null,

  /** Runs the manual's file, changed only where the manual says to. */
  deploy: ({ server, start, folder }, use) =>
    use(async (config = {}, variables = {}, { backEnd = server.url, trusted = '$&' } = {}) => {
      const address = `127.0.0.1:${await findFreePort()}`;
      const site = readFileSync(packagePath('docs/nginx.conf'), 'utf8')
        .replace('listen 8080', `listen ${address}`)
        .replace('/srv/validesk/console', CONSOLE_FOLDER)
        .replaceAll('/srv/validesk', folder)
        .replaceAll('http://127.0.0.1:4400', backEnd)
        .replace('/etc/ssl/certs/ca-certificates.crt', trusted)
        .replace(/(?<=set \$validesk_(\w+) )""/g, (_, name) => `"${variables[name] ?? ''}"`);
      const addresses = { apiUrl: '/api', statisticsUrl: '/statistics', translationsUrl: '/api' };
      writeFileSync(join(folder, 'nginx.conf'), mainConfig(site));
      writeFileSync(
        join(folder, 'config.json'),
        JSON.stringify({ ...addresses, customerAppUrl: '/', ...config }),
      );
      // By this notice, it listens.
      const nginx = start([findOnPath(['nginx']), '-p', folder, '-c', 'nginx.conf']);
      await waitForOutput(nginx, /using the "\w+" event method/);
      return `http://${address}`;
    }),
});

/** An empty variable leaves its space behind. */
const tidy = (value: string) => value.replace(/ +(?=[ ;])/g, '');

async function answerAt(url: string) {
  const { status, headers } = await fetch(url);
  const shared = [...headers].filter(([name]) => !OWN_HEADERS.test(name));
  return { status, ...Object.fromEntries(shared.map(([name, value]) => [name, tidy(value)])) };
}

test('nginx answers with the statuses and headers of validesk serve', async ({
  server,
  deploy,
}) => {
  const url = await deploy();
  const index = await (await fetch(url + ORDERS)).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(index);

  const paths = ['/', '/index.html', ORDERS, '/config.json', '/email-frame.html', '/favicon.svg'];
  for (const path of [...paths, script, '/assets/gone.js', '/api/orders']) {
    // Each server has its own idea of what is too small to compress.
    const anyEncoding = path === script ? {} : { 'content-encoding': undefined };
    expect({ ...(await answerAt(url + path)), ...anyEncoding }, path).toEqual({
      ...(await answerAt(server.url + path)),
      ...anyEncoding,
    });
  }

  expect(await answerAt(url + script)).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-encoding': 'gzip',
  });
  expect(await answerAt(url)).toMatchObject({
    'cache-control': 'no-store',
    'content-encoding': 'gzip',
  });
  expect(await answerAt(`${url}/assets/gone.js`)).toMatchObject({ status: 404 });
});

test('the largest image gets through nginx', async ({ server, deploy }) => {
  const image = Buffer.alloc(MOST_IMAGE_BYTES);
  image.write(server.sandbox.store.get('images', 1).base64, 'base64');
  const body = new FormData();
  body.append('name', 'Large');
  body.append('image', new File([image], 'large.png'));

  const headers = { Authorization: `Bearer ${(await server.signIn()).accessToken}` };
  const url = `${await deploy()}/api/products/images`;
  expect((await fetch(url, { method: 'POST', headers, body })).status).toBe(201);
});

test('behind nginx, the console works on the sandbox and an email keeps its styles', async ({
  page,
  server,
  deploy,
}) => {
  const url = await deploy();
  await page.goto(`${url}${EMAILS}?search=novinky`);
  await signInWithPassword(page, 'admin');
  await link(page, 'Novinky ve Validesku').click();
  await expect(page.frameLocator('iframe').locator('h1')).toHaveCSS('color', 'rgb(180, 83, 9)');

  await page.goto(`${url}/dashboard`);
  await expect.poll(() => server.callsTo('getSalesTiles')[0]?.status).toBe(200);
  // The dashboard may still be loading when nginx stops.
  await page.close();
});

test('behind nginx, an invoice downloads from a link to the back end’s own address', async ({
  page,
  server,
  deploy,
  folder,
}) => {
  // The browser cannot reach this host.
  writeFileSync(
    join(folder, 'adapter.js'),
    `export default { getOrder: { answer: (order) =>
      ({ ...order, invoiceLink: 'http://back-end.test' + order.invoiceLink }) } };`,
  );
  const url = await deploy({ adapter: '/adapter.js' });
  const order = server.findOrder({ status: 'done' });
  await page.goto(url + orderPath(order));
  await signInWithPassword(page, 'admin');

  const asked = page.waitForRequest(`${url}/back-end/api/documents/invoices/${order.id}`);
  const file = await download(page, button(card(page, 'Documents'), 'Download invoice'));
  expect(await pdfText(file)).toContain(order.invoiceNumber);
  const { headers } = await fetch((await asked).url());
  expect(headers.get('Content-Security-Policy')).toBe(FILE_POLICY);
  expect((await fetch(`${url}/back-end/api/auth/login`, { method: 'POST' })).status).toBe(403);
});

test('the policy admits Google, a back end and a CDN on other origins, and no more', async ({
  page,
  server,
  deploy,
  allowErrors,
}) => {
  allowErrors(/^Asked https:\/\/(accounts\.google\.com|cdn\.example)\//, /other\.example/);
  const routes = new Hono().use(cors()).route('/', sandboxRoutes(server.sandbox));
  const backEnd = await startServer(routes, { host: '127.0.0.1', port: 0 });
  const google = { clientId: 'test', scriptUrl: `${GOOGLE}client` };
  const url = await deploy(
    { apiUrl: `${backEnd.url}/api`, google },
    { google: GOOGLE, services: backEnd.url, images: CDN },
  );

  // The browser asks the policy before it asks these stand-ins.
  await page.route(google.scriptUrl, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `google = { accounts: { oauth2: { initCodeClient: ({ callback }) =>
        ({ requestCode: () => callback({ code: 'google:admin@example.test' }) }) } } };`,
    }),
  );
  await page.route('https://*.example/*.svg', (route) =>
    route.fulfill({ path: packagePath('src/public/favicon.svg') }),
  );
  const shows = (src: string) =>
    page.evaluate(
      (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      src,
    );

  try {
    const response = await page.goto(url + ORDERS);
    expect(tidy(response.headers()['content-security-policy'])).toBe(
      policyFor({ google, services: [backEnd.url], images: [CDN] }),
    );
    await button(page, /Google/).click();
    await expect(rows(page)).toHaveCount(10);

    const images = [
      `${backEnd.url}/api/files/images/1`,
      `${CDN}/1.svg`,
      'https://other.example/1.svg',
    ];
    expect(await Promise.all(images.map(shows))).toEqual([true, true, false]);
  } finally {
    await page.close();
    await backEnd.close();
  }
});

test('an https back end is told its name, and must prove it', async ({ deploy, start, folder }) => {
  const file = (name: string) => join(folder, name);
  async function certify(name: string, issuer?: string) {
    const signer = issuer ? `-CA ${issuer}.pem -CAkey ${issuer}.key` : '';
    const command = `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes
      -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${signer}`;
    await expectSuccess(start(command.trim().split(/\s+/)));
  }
  // Two intermediates, which is more than nginx follows by default.
  const chain = ['root', 'first', 'second', 'localhost'];
  for (const [index, name] of chain.entries()) await certify(name, chain[index - 1]);
  await certify('stranger');

  const backEnd = createServer(
    {
      key: readFileSync(file('localhost.key')),
      cert: ['localhost', 'second', 'first']
        .map((name) => readFileSync(file(`${name}.pem`)))
        .join(''),
      minVersion: 'TLSv1.3',
    },
    ({ socket }, response) => response.end(`Hello from ${socket.servername}`),
  );
  await once(backEnd.listen(0, '127.0.0.1'), 'listening');

  async function ask(host: string, authority: string) {
    const upstream = {
      backEnd: `https://${host}:${backEnd.address().port}`,
      trusted: file(authority),
    };
    const answer = await fetch(`${await deploy({}, {}, upstream)}/api/orders`);
    return answer.ok ? answer.text() : answer.status;
  }

  try {
    expect(await ask('localhost', 'root.pem')).toBe('Hello from localhost');
    expect(await ask('localhost', 'stranger.pem')).toBe(502);
    expect(await ask('127.0.0.1', 'root.pem')).toBe(502);
  } finally {
    backEnd.close().closeAllConnections();
  }
});
