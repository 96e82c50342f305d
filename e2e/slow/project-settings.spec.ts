import {
  button,
  card,
  comeBackLater,
  dialog,
  expectLasting,
  fail,
  field,
  hold,
  projectPath,
  rewrite,
  select,
  toasts,
} from '../support/helpers';
import { expect, test } from '../support/test';

const settings = (page) => card(page, 'Settings');
const toggle = (page, name) => page.getByRole('switch', { name });
const save = (page) => button(settings(page), 'Save').click();
const writes = (server) =>
  server.sandbox.calls.map(({ operation }) => operation).filter((id) => /^(set|update)/.test(id));

test('every setting of a web project is saved, side by side', async ({ page, server }) => {
  server.sandbox.store.update('projects', 1, {
    automaticRenewal: false,
    internal: false,
    learningMode: false,
    allowIframe: false,
  });
  await page.goto(projectPath(1));
  await expect(button(settings(page), 'Save')).toBeDisabled();
  await select(page, 'Automatic tariff renewal').selectOption('Yes');
  await select(page, 'Automatic renewal by card').selectOption({ index: 1 });
  await field(page, 'Proforma by transfer, days ahead').fill('14');
  await select(page, 'After the tariff expires').selectOption('Serve on grace days');
  await field(page, 'Grace days').fill('10');
  for (const name of ['Internal project', 'Learning mode', 'Allow in iframe'])
    await toggle(page, name).check();

  server.sandbox.store.update('projects', 1, { renewalProducts: [5] });
  const renewal = await hold(page, '**/set-renewal');
  await save(page);
  await expect.poll(() => writes(server).length).toBe(7);
  renewal.release();
  await expect(dialog(page)).toContainText('The settings are saved.');
  await expect(dialog(page)).toBeHidden();
  expect(server.bodiesOf('setProjectRenewal')).toEqual([
    { renewEnabled: true, renewalProducts: [5] },
  ]);

  await expectLasting(page, async () => {
    await expect(settings(page)).toContainText(
      /The tariff ends on 22\. 8\. 2026: the proforma is due to go out on 8\. 8\. 2026, \w+ •••• \d{4} is charged on 22\. 8\. 2026, and without a new tariff its grace days run until 1\. 9\. 2026\./,
    );
    await expect(page.getByRole('switch', { checked: true })).toHaveCount(3);
    await expect(button(settings(page), 'Save')).toBeDisabled();
  });
});

test('without the server’s renewal products, the last paid one is sent', async ({
  page,
  server,
}) => {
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
  await rewrite(page, '/api/admin/projects/1', (detail) => ({
    ...detail,
    project: { ...detail.project, renewalProducts: undefined, projectProducts },
  }));
  await page.goto(projectPath(1));
  await select(page, 'Automatic tariff renewal').selectOption('Yes');
  await save(page);
  await expect
    .poll(() => server.bodiesOf('setProjectRenewal'))
    .toEqual([{ renewEnabled: true, renewalProducts: [6] }]);
});

test('a call that fails names its field, and only that one is sent again', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  const recover = await fail(page, '**/api-key-limit');
  await page.goto(projectPath(3));
  await field(page, 'API key limit').fill('7');
  await toggle(page, 'Internal project').check();
  await save(page);

  await expect(dialog(page)).toContainText(
    /^Error: The server failed.*Error saving the settings\.$/,
  );
  await expect(dialog(page)).toBeHidden();
  await expect(field(page, 'API key limit')).toHaveValue('7');
  await field(page, 'API key limit').press('Tab');
  await expect(field(page, 'API key limit')).toHaveAccessibleDescription(
    /Not saved\. The server failed/,
  );

  await recover();
  await save(page);
  await expect(dialog(page)).toContainText('The settings are saved.');
  expect(writes(server)).toEqual(['setInternalProject', 'setApiKeyLimit']);
  await page.reload();
  await expect(field(page, 'API key limit')).toHaveValue('7');
  await expect(toggle(page, 'Internal project')).toBeChecked();
});

test('a setting that is changed back while it saves stays changed back, and unsaved', async ({
  page,
}) => {
  await page.goto(projectPath(3));
  const answer = await hold(page, '**/set-internal-project/3');
  await toggle(page, 'Internal project').check();
  await save(page);
  await answer.arrived;
  await toggle(page, 'Internal project').uncheck();
  answer.release();

  await expect(dialog(page)).toContainText('The settings are saved.');
  await expect(dialog(page)).toBeHidden();
  await expect(toggle(page, 'Internal project')).not.toBeChecked();
  await expect(button(settings(page), 'Save')).toBeEnabled();
});

test('the key limit takes seven digits, and empty means 0', async ({ page, server }) => {
  await page.goto(projectPath(3));
  await field(page, 'API key limit').fill('1a2 3-456789');
  await expect(field(page, 'API key limit')).toHaveValue('1234567');
  await field(page, 'API key limit').clear();
  await save(page);
  await expect(dialog(page)).toContainText('The settings are saved.');
  expect(server.bodiesOf('setApiKeyLimit')).toEqual([{ projectId: 3, apiKeyLimit: 0 }]);
});

test('a refetch keeps what was typed, and a clash asks whose value to keep', async ({
  page,
  server,
}) => {
  await page.goto(projectPath(3));
  await field(page, 'API key limit').fill('7');
  server.sandbox.store.update('projects', 3, { internal: true, apiKeyLimit: 9 });
  await comeBackLater(page);
  await expect(toggle(page, 'Internal project')).toBeChecked();
  await expect(field(page, 'API key limit')).toHaveValue('7');

  await save(page);
  await button(dialog(page), 'Cancel').click();
  await expect(field(page, 'API key limit')).toHaveValue('7');
  await save(page);
  await page.getByRole('radio', { name: 'Keep theirs: 9' }).check();
  await button(page, 'Save my choice').click();
  await expect(field(page, 'API key limit')).toHaveValue('9');
  expect(writes(server)).toEqual([]);

  await field(page, 'API key limit').fill('5');
  server.sandbox.store.update('projects', 3, { apiKeyLimit: 8 });
  await save(page);
  await expect(page.getByRole('radio', { name: 'Keep mine: 5' })).toBeChecked();
  await button(page, 'Save my choice').click();
  await expect
    .poll(() => server.bodiesOf('setApiKeyLimit'))
    .toEqual([{ projectId: 3, apiKeyLimit: 5 }]);
});

test.describe('alternative domains', () => {
  const domains = (page) => card(page, 'Alternative domains');
  const setSaved = (server, ...alternativeDomains) =>
    server.sandbox.store.update('projects', 1, { alternativeDomains });

  test("are normalised, checked, and merged with a colleague's", async ({ page, server }) => {
    setSaved(server);
    await page.goto(projectPath(1));
    await field(page, 'New domain 1').fill(' ');
    await expect(button(domains(page), 'Save')).toBeDisabled();
    for (const [index, typed] of ['háčky.cz', ' Example.CZ ', 'example.cz', '-a.cz'].entries()) {
      await field(page, `New domain ${index + 1}`).fill(typed);
      await button(page, 'Add domain').click();
    }
    await button(domains(page), 'Save').click();
    await expect(field(page, 'New domain 4')).toHaveAccessibleDescription('Invalid domain format');

    await field(page, 'New domain 4').clear();
    setSaved(server, 'theirs.example');
    await button(domains(page), 'Save').click();
    await expectLasting(page, async () => {
      await expect(domains(page).getByRole('listitem')).toHaveText([
        'theirs.example',
        'xn--hky-ela4t.cz',
        'example.cz',
      ]);
      await expect(domains(page).getByRole('textbox')).toHaveCount(1);
      await expect(field(page, 'New domain 1')).toHaveValue('');
    });
  });

  test('two quick removals both last', async ({ page, server }) => {
    setSaved(server, 'a.example', 'b.example', 'c.example');
    await page.goto(projectPath(1));
    const first = await hold(page, '**/set-alternative-domains/1', { times: 1 });
    await button(page, 'Remove a.example').click();
    await button(page, 'Remove b.example').click();
    first.release();
    await expectLasting(page, () =>
      expect(domains(page).getByRole('listitem')).toHaveText(['c.example']),
    );
  });

  test('each failure has its toast', async ({ page, server, allowErrors }) => {
    allowErrors(/503/);
    setSaved(server, 'a.example');
    const recover = await fail(page, '**/get-alternative-domains/1');
    await fail(page, '**/set-alternative-domains/1');
    await page.goto(projectPath(1));
    await expect(toasts(page)).toContainText('Failed to load the alternative domains');
    await recover();
    await button(toasts(page), 'Retry').click();

    await button(page, 'Remove a.example').click();
    await expect(toasts(page)).toContainText('Failed to delete the domain');
    await field(page, 'New domain 1').fill('b.example');
    await field(page, 'New domain 1').press('Enter');
    await expect(toasts(page)).toContainText('Failed to save the alternative domains');
    await expect(field(page, 'New domain 1')).toHaveValue('b.example');
  });
});
