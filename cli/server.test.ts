import { expect } from 'vitest';

import { test } from '../mocks/test-fixtures';

test('any page is the console, under a strict policy and never cached', async ({ server }) => {
  const response = await fetch(`${server.url}/validation/orders/7`);
  expect(await response.text()).toContain('<div id="root">');
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  expect(response.headers.get('Content-Security-Policy')).not.toContain('unsafe');
});

test('a hashed file is compressed and cached for good, and a missing one is 404', async ({
  server,
}) => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(server.url)).text());
  const { headers } = await fetch(server.url + script);
  expect([headers.get('Content-Encoding'), headers.get('Cache-Control')]).toEqual([
    'gzip',
    'public, max-age=31536000, immutable',
  ]);

  const missing = await fetch(`${server.url}/assets/gone.js`);
  expect([missing.status, missing.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test('an unknown call is a problem, not the page', async ({ server }) => {
  expect(await server.request('GET', '/api/nothing')).toMatchObject({
    status: 404,
    body: { detail: 'Nothing answers GET /api/nothing.' },
  });
});

test('another site’s form cannot reset the sandbox', async ({ server }) => {
  const headers = { Origin: 'https://elsewhere.example' };
  const response = await fetch(`${server.url}/__sandbox/reset`, {
    method: 'POST',
    headers,
    body: new URLSearchParams(),
  });
  expect(response.status).toBe(403);
});
