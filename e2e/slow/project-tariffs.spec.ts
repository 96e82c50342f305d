import {
  button,
  card,
  confirm,
  dialog,
  expectLasting,
  fail,
  field,
  hold,
  link,
  projectPath,
  rewrite,
  row,
  rows,
  select,
} from '../support/helpers';
import { expect, test } from '../support/test';

const tariffs = (page) => card(page, 'Tariffs');
const status = (page) => card(page, 'Service status');

test('a demo is prolonged to the end of a day that is not past', async ({ page, server }) => {
  await page.goto(projectPath(9));
  await button(tariffs(page), 'Prolong demo: demo_web').click();
  await expect(button(dialog(page), 'Prolong')).toBeDisabled();
  await field(page, 'Valid to').fill('19. 7. 2026');
  await button(dialog(page), 'Prolong').click();
  await expect(dialog(page)).toContainText('The date cannot be before today');

  await field(page, 'Valid to').fill('31. 7. 2026');
  await button(dialog(page), 'Prolong').click();
  await expectLasting(page, () => expect(rows(tariffs(page))).toContainText(['31. 7. 2026 23:59']));
  expect(server.bodiesOf('prolongDemo')).toMatchObject([
    { projectId: 9, validTo: '2026-07-31T21:59:59.999Z' },
  ]);
});

test('assigning checks its input, shows a failure inline, and sends once', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  await page.goto(projectPath(9));
  await button(page, 'Add tariff').click();
  const assign = button(dialog(page), 'Assign');
  await field(page, 'Valid from').clear();
  await assign.click();
  await expect(dialog(page)).toContainText(
    /Select product.*Select valid from date.*Select valid to date/,
  );

  await select(page, 'Product').selectOption('Web Pro');
  await field(page, 'Valid from').fill('2026-07-20 11:59');
  await field(page, 'Valid to').fill('2026-08-01 08:00');
  await expect(dialog(page)).toContainText('Valid from cannot be before now');
  await field(page, 'Valid from').fill('2026-08-01 08:00');
  await assign.click();
  await expect(dialog(page)).toContainText('Valid to must be after valid from');

  const recover = await fail(page, '**/assign-product-without-order');
  await field(page, 'Valid to').fill('2026-09-01 20:30');
  await assign.click();
  await expect(dialog(page).getByRole('alert')).toContainText('Error assigning the product');
  await recover();
  const slowAssign = await hold(page, /assign-product/);
  await assign.dblclick();
  await slowAssign.arrived;
  slowAssign.release();

  await expectLasting(page, () =>
    expect(row(tariffs(page), 'Web Pro')).toContainText('1. 8. 2026 08:00 – 1. 9. 2026 20:30'),
  );
  await expect(row(tariffs(page), 'Web Pro').getByRole('link')).toHaveAttribute(
    'href',
    '/validation/products/5',
  );
  expect(server.bodiesOf('assignProduct')).toEqual([
    {
      projectId: 9,
      productId: 5,
      validFrom: '2026-08-01T06:00:00.000Z',
      validTo: '2026-09-01T18:30:00.000Z',
    },
  ]);
});

test('the offered start is still "now" after a pause', async ({ page, server }) => {
  await page.goto(projectPath(9));
  await button(page, 'Assign product').click();
  await select(page, 'Product').selectOption('Web Pro');
  await field(page, 'Valid to').fill('2026-09-01 20:30');
  await page.clock.setFixedTime('2026-07-20T10:03:30Z');
  await button(dialog(page), 'Assign').click();
  await expect
    .poll(() => server.bodiesOf('assignProduct'))
    .toMatchObject([{ validFrom: '2026-07-20T10:03:00.000Z' }]);
});

test('a tariff gets new dates, is ended, and then lives on its grace days', async ({
  page,
  server,
}) => {
  await page.goto(projectPath(2));
  const paid = row(tariffs(page), 'In force');
  await expect(link(paid, /^Order #/)).toHaveAttribute('href', /\/orders\/\d+$/);
  await button(paid, /^Change dates/).click();
  await field(page, 'Valid to').fill('2028-01-31 12:00');
  await button(dialog(page), 'Save').click();
  await expectLasting(page, () => expect(status(page)).toContainText('until 31. 1. 2028'));
  expect(server.bodiesOf('updateTariff')).toEqual([{ validTo: '2028-01-31T11:00:00.000Z' }]);

  await confirm(page, paid, 'End now');
  await expectLasting(page, () =>
    expect(status(page)).toContainText('Not serving: the tariff expired on 20. 7. 2026.'),
  );
  await select(page, 'After the tariff expires').selectOption('Serve on grace days');
  await button(card(page, 'Settings'), 'Save').click();
  await expect(dialog(page)).toContainText('The settings are saved.');
  await expectLasting(page, () =>
    expect(status(page)).toContainText('Serving on grace days until 27. 7. 2026.'),
  );
});

test('what a tariff lacks has a name, and an internal project shows no orders', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/404/);
  await rewrite(page, '**/api/admin/projects/1', (body) => {
    const paid = { projectId: 1, orderId: 5 };
    const projectProducts = [
      { ...paid, id: 1, productId: 999 },
      { ...paid, id: 2, productId: null },
      { ...paid, id: 3, productId: 12 },
    ];
    return { ...body, project: { ...body.project, internal: true, projectProducts } };
  });
  await page.goto(projectPath(1));
  await expect(rows(tariffs(page))).toHaveText([
    /^Plandemo_webNo dates.*–Prolong demo$/,
    /^Unknown typeNo product/,
    /^Unknown typeUnknown product/,
  ]);
  await expect(link(tariffs(page), /^Order/)).toHaveCount(0);
});
