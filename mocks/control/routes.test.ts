import { runInNewContext } from 'node:vm';

import { expect } from 'vitest';

import { test } from '../test-fixtures';

const switchTo = ({ url }, scenario) =>
  fetch(`${url}/__sandbox/scenario`, {
    method: 'POST',
    headers: { Origin: url },
    body: new URLSearchParams({ scenario }),
  });

const scriptOf = async (page) => /<script src="([^"]+)"/.exec(await page.text())?.[1];

test('only a switch of scenario makes the console forget what its server has', async ({
  server,
}) => {
  expect(await scriptOf(await fetch(`${server.url}/__sandbox`))).toBeUndefined();

  const script = await fetch(server.url + (await scriptOf(await switchTo(server, 'documented'))));
  const removed = [];
  runInNewContext(await script.text(), {
    localStorage: { removeItem: (key) => removed.push(key) },
  });
  expect(removed).toEqual(['validesk.lacks', 'validesk.works']);
});

test('the terse personality is not on offer', async ({ server }) => {
  expect((await switchTo(server, 'terse')).status).toBe(422);
});
