import { expect, test } from 'vitest';

import { click, confirm } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { projectPath, PROJECTS } from '@/testing/paths';
import { button, card, row, rows } from '@/testing/queries';
import { renderRoute, visit } from '@/testing/render-route';

const status = () => card('Service status');

test('an API project without an active key is not serving, on its page and in the list', async () => {
  server.sandbox.store.update('projects', 3, { name: 'Keyless' });
  await renderRoute(projectPath(3));
  await confirm('Revoke', row('Produkce', card('API keys')));
  expect(status()).toContainText('Serving requests.');
  await click(button('Disable: Testování'));
  expect(status()).toContainText('Not serving: the project has no active API key.');

  await visit(`${PROJECTS}?search=Keyless`);
  expect(rows()).toContainText(['No active key']);
});

test('a server that does not list keys is not said to be serving', async () => {
  allowErrors(/404/);
  await renderRoute(projectPath(3), { scenario: 'documented' });
  expect(status()).toContainText('does not say whether it has an active API key');
});

test('keys that fail to load leave the status unknown', async () => {
  allowErrors(/503/);
  server.switch('listApiKeys', 503);
  await renderRoute(projectPath(3));
  expect(status()).toContainText('Whether it is serving is not known');
});
