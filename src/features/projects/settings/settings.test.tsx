import { describe, expect, test } from 'vitest';

import {
  check,
  choose,
  click,
  comeBackLater,
  expectFlash,
  fill,
  press,
  uncheck,
} from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, rewrite, server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import { allByRole, button, card, dialog, field, role, select, toasts } from '@/testing/queries';
import { expectLasting, reload, renderRoute } from '@/testing/render-route';

const settings = () => card('Settings');
const toggle = (name) => role('switch', name);
const save = () => click(button('Save', settings()));
const writes = () =>
  server.sandbox.calls.map(({ operation }) => operation).filter((id) => /^(set|update)/.test(id));

test('every setting of a web project is saved, with the calls sent in parallel', async () => {
  server.sandbox.store.update('projects', 1, {
    automaticRenewal: false,
    internal: false,
    learningMode: false,
    allowIframe: false,
  });
  const last = server.sandbox.store.all('tariffs').findLast(({ projectId }) => projectId === 1);
  server.sandbox.store.update('tariffs', last.id, { validTo: '2026-08-22T10:00:00.000Z' });
  await renderRoute(projectPath(1));
  expect(button('Save', settings())).toBeBlocked();
  await choose(select('Automatic tariff renewal'), 'Yes');
  await choose(
    select('Automatic renewal by card'),
    select('Automatic renewal by card').options[1].value,
  );
  await fill(field('Proforma by transfer, days ahead'), '14');
  await choose(select('After the tariff expires'), 'Serve on grace days');
  await fill(field('Grace days'), '10');
  for (const name of ['Internal project', 'Learning mode', 'Allow in iframe'])
    await check(toggle(name));

  server.sandbox.store.update('projects', 1, { renewalProducts: [5] });
  const renewal = hold(/\/set-renewal$/);
  await save();
  expect(writes().length).toBe(7);
  await renewal.release();
  await expectFlash('The settings are saved.');
  expect(server.bodiesOf('setProjectRenewal')).toEqual([
    { renewEnabled: true, renewalProducts: [5] },
  ]);

  await expectLasting(() => {
    expect(settings()).toContainText(
      /The tariff ends on 22\. 8\. 2026: the proforma is due to go out on 8\. 8\. 2026, \w+ •••• \d{4} is charged on 22\. 8\. 2026, and without a new tariff its grace days run until 1\. 9\. 2026\./,
    );
    expect(allByRole('switch').filter(({ checked }) => checked)).toHaveLength(3);
    expect(button('Save', settings())).toBeBlocked();
  });
});

test('the grace days on offer are sent with the choice, though they were not edited', async () => {
  server.sandbox.store.update('projects', 1, { expiryPolicy: { afterExpiry: 'stop' } });
  await renderRoute(projectPath(1));
  await choose(select('After the tariff expires'), 'Serve on grace days');
  expect(field('Grace days')).toHaveValue('7');
  await save();
  expect(server.bodiesOf('updateExpiryPolicy')).toEqual([{ afterExpiry: 'grace', graceDays: 7 }]);
});

test('grace without days shows none, and other settings still save', async () => {
  server.sandbox.store.update('projects', 1, { expiryPolicy: { afterExpiry: 'grace' } });
  await renderRoute(projectPath(1));
  expect(field('Grace days')).toHaveValue('');
  await check(toggle('Internal project'));
  await save();
  expect(writes()).toEqual(['setInternalProject']);
});

test('without the server’s renewal products, the last paid one is sent', async () => {
  const tariff = (productId, fields) => ({
    productId,
    validFrom: '2026-07-01T00:00:00.000Z',
    validTo: `202${productId}-12-01T00:00:00.000Z`,
    ...fields,
  });
  const projectProducts = [
    tariff(6),
    tariff(7, { isFree: true }),
    tariff(8, { isManuallyAssigned: true }),
    tariff(9, { isDemo: true }),
  ];
  server.sandbox.store.update('projects', 1, { automaticRenewal: false });
  rewrite('/api/admin/projects/1', (detail) => ({
    ...detail,
    project: { ...detail.project, renewalProducts: undefined, projectProducts },
  }));
  await renderRoute(projectPath(1));
  await choose(select('Automatic tariff renewal'), 'Yes');
  await save();
  expect(server.bodiesOf('setProjectRenewal')).toEqual([
    { renewEnabled: true, renewalProducts: [6] },
  ]);
});

test('a call that fails names its field, and only that one is sent again', async () => {
  allowErrors(/503/);
  const recover = server.switch('setApiKeyLimit', 503);
  await renderRoute(projectPath(3));
  await fill(field('API key limit'), '7');
  await check(toggle('Internal project'));
  await save();

  await expectFlash(/^Error: The server failed.*Error saving the settings\.$/);
  expect(field('API key limit')).toHaveValue('7');
  await press('{Tab}', field('API key limit'));
  expect(field('API key limit')).toHaveAccessibleDescription(/Not saved\. The server failed/);
  expect(document.body).toContainText('Partly savedSaved: Internal project.');

  recover();
  await save();
  await expectFlash('The settings are saved.');
  expect(writes()).toEqual(['setInternalProject', 'setApiKeyLimit']);
  await reload();
  expect(field('API key limit')).toHaveValue('7');
  expect(toggle('Internal project')).toBeChecked();
});

test('a setting that is changed back while it saves stays changed back, and unsaved', async () => {
  await renderRoute(projectPath(3));
  const answer = hold(/\/set-internal-project\/3$/);
  await check(toggle('Internal project'));
  await save();
  expect(answer.held).not.toEqual([]);
  await uncheck(toggle('Internal project'));
  await answer.release();

  await expectFlash('The settings are saved.');
  expect(toggle('Internal project')).not.toBeChecked();
  expect(button('Save', settings())).not.toBeBlocked();
});

test('the key limit takes seven digits, and empty means 0', async () => {
  await renderRoute(projectPath(3));
  await fill(field('API key limit'), '1a2 3-456789');
  expect(field('API key limit')).toHaveValue('1234567');
  await fill(field('API key limit'), '');
  await save();
  await expectFlash('The settings are saved.');
  expect(server.bodiesOf('setApiKeyLimit')).toEqual([{ projectId: 3, apiKeyLimit: 0 }]);
});

test('a refetch keeps what was typed, and a clash asks whose value to keep', async () => {
  await renderRoute(projectPath(3));
  await fill(field('API key limit'), '7');
  server.sandbox.store.update('projects', 3, { internal: true, apiKeyLimit: 9 });
  await comeBackLater();
  expect(toggle('Internal project')).toBeChecked();
  expect(field('API key limit')).toHaveValue('7');

  await save();
  await click(button('Cancel', dialog()));
  expect(field('API key limit')).toHaveValue('7');
  await save();
  await check(role('radio', 'Keep theirs: 9'));
  await click(button('Save my choice'));
  await expectFlash('The settings are saved.');
  expect(field('API key limit')).toHaveValue('9');
  expect(writes()).toEqual([]);

  await fill(field('API key limit'), '5');
  server.sandbox.store.update('projects', 3, { apiKeyLimit: 8 });
  await save();
  expect(role('radio', 'Keep mine: 5')).toBeChecked();
  await click(button('Save my choice'));
  expect(server.bodiesOf('setApiKeyLimit')).toEqual([{ projectId: 3, apiKeyLimit: 5 }]);
});

describe('alternative domains', () => {
  const domains = () => card('Alternative domains');
  const setSaved = (...alternativeDomains) =>
    server.sandbox.store.update('projects', 1, { alternativeDomains });

  test("are normalised, checked, and merged with a colleague's", async () => {
    setSaved();
    await renderRoute(projectPath(1));
    await fill(field('New domain 1'), ' ');
    expect(button('Save', domains())).toBeBlocked();
    for (const [index, typed] of ['háčky.cz', ' Example.CZ ', 'example.cz', '-a.cz'].entries()) {
      await fill(field(`New domain ${index + 1}`), typed);
      await click(button('Add domain'));
    }
    await click(button('Save', domains()));
    expect(field('New domain 4')).toHaveAccessibleDescription('Invalid domain format');

    await fill(field('New domain 4'), '');
    setSaved('theirs.example');
    await click(button('Save', domains()));
    await expectLasting(() => {
      expect(allByRole('listitem', undefined, domains())).toHaveText([
        'theirs.example',
        'háčky.cz',
        'example.cz',
      ]);
      expect(server.sandbox.store.get('projects', 1).alternativeDomains[1]).toBe(
        'xn--hky-ela4t.cz',
      );
      expect(allByRole('textbox', undefined, domains())).toHaveLength(1);
      expect(field('New domain 1')).toHaveValue('');
    });
  });

  test('two quick removals both last', async () => {
    setSaved('a.example', 'b.example', 'c.example');
    await renderRoute(projectPath(1));
    const first = hold(/\/set-alternative-domains\/1$/, { times: 1 });
    await click(button('Remove a.example'));
    await click(button('Remove b.example'));
    await first.release();
    await expectLasting(() =>
      expect(allByRole('listitem', undefined, domains())).toHaveText(['c.example']),
    );
  });

  test('each failure has its toast', async () => {
    allowErrors(/503/);
    setSaved('a.example');
    const recover = server.switch('getAlternativeDomains', 503);
    server.switch('setAlternativeDomains', 503);
    await renderRoute(projectPath(1));
    expect(toasts()).toContain('Failed to load the alternative domains');
    recover();
    await click(button('Retry', card('Notifications')));

    await click(button('Remove a.example'));
    expect(toasts()).toContain('Failed to delete the domain');
    await fill(field('New domain 1'), 'b.example');
    await press('{Enter}', field('New domain 1'));
    expect(toasts()).toContain('Failed to save the alternative domains');
    expect(field('New domain 1')).toHaveValue('b.example');
  });
});
