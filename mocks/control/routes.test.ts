import { expect } from 'vitest';

import { test } from '../test-fixtures';

const switchTo = ({ url }, scenario) =>
  fetch(`${url}/__sandbox/scenario`, {
    method: 'POST',
    headers: { Origin: url },
    body: new URLSearchParams({ scenario }),
  });

test('each scenario is another server to the console', async ({ server }) => {
  const versionOf = async () => (await server.request('GET', '/config.json')).body.serverVersion;
  expect(await versionOf()).toBe('default');
  await switchTo(server, 'documented');
  expect(await versionOf()).toBe('documented');
});

test('the terse personality is not on offer', async ({ server }) => {
  expect((await switchTo(server, 'terse')).status).toBe(422);
});
