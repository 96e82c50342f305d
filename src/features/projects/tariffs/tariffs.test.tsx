import { expect, test, vi } from 'vitest';

import { choose, click, confirm, doubleClick, expectFlash, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, rewrite, server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  dialog,
  field,
  link,
  role,
  row,
  rows,
  select,
} from '@/testing/queries';
import { expectLasting, renderRoute } from '@/testing/render-route';

const tariffs = () => card('Tariffs');
const status = () => card('Service status');

test('a demo is prolonged to the end of a day that is not past', async () => {
  await renderRoute(projectPath(9));
  await click(button('Prolong demo: demo_web', tariffs()));
  expect(button('Prolong', dialog())).toBeBlocked();
  await fill(field('Valid to'), '19. 7. 2026');
  await click(button('Prolong', dialog()));
  expect(dialog()).toContainText('The date cannot be before today');

  await fill(field('Valid to'), '31. 7. 2026');
  await click(button('Prolong', dialog()));
  await expectLasting(() => expect(rows(tariffs())).toContainText(['31. 7. 2026 23:59']));
  expect(server.bodiesOf('prolongDemo')).toMatchObject([
    { projectId: 9, validTo: '2026-07-31T21:59:59.999Z' },
  ]);
});

test('assigning checks its input, shows a failure inline, and sends once', async () => {
  allowErrors(/503/);
  await renderRoute(projectPath(9));
  await click(button('Add tariff'));
  const assign = () => button('Assign', dialog());
  await fill(field('Valid from'), '');
  await click(assign());
  expect(dialog()).toContainText(/Select product.*Select valid from date.*Select valid to date/);

  await choose(select('Product'), 'Web Pro');
  await fill(field('Valid from'), '2026-07-20 11:59');
  await fill(field('Valid to'), '2026-08-01 08:00');
  expect(dialog()).toContainText('Valid from cannot be before now');
  await fill(field('Valid from'), '2026-08-01 08:00');
  await click(assign());
  expect(dialog()).toContainText('Valid to must be after valid from');

  const recover = server.switch('assignProduct', 503);
  await fill(field('Valid to'), '2026-09-01 20:30');
  await click(assign());
  expect(role('alert', undefined, dialog())).toContainText('Error assigning the product');
  recover();
  const slowAssign = hold(/assign-product/);
  await doubleClick(assign());
  expect(slowAssign.held).not.toEqual([]);
  await slowAssign.release();

  await expectLasting(() =>
    expect(row('Web Pro', tariffs())).toContainText('1. 8. 2026 08:00 – 1. 9. 2026 20:30'),
  );
  expect(role('link', undefined, row('Web Pro', tariffs()))).toHaveAttribute(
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

test('a tariff from the midnight after a prolonged demo leaves no gap', async () => {
  const { store } = server.sandbox;
  const demo = store.all('tariffs').find(({ projectId }) => projectId === 9);
  store.update('tariffs', demo.id, { validTo: '2026-07-31T21:59:59.999Z' });
  await renderRoute(projectPath(9));
  await click(button('Add tariff'));
  await choose(select('Product'), 'Web Pro');
  await fill(field('Valid from'), '2026-08-01 00:00');
  await fill(field('Valid to'), '2026-09-01 20:30');
  await click(button('Assign', dialog()));
  expect(card('Settings')).toContainText('The tariff ends on 1. 9. 2026');
});

test('the offered start is still "now" after a pause', async () => {
  await renderRoute(projectPath(9));
  await click(button('Assign product'));
  await choose(select('Product'), 'Web Pro');
  await fill(field('Valid to'), '2026-09-01 20:30');
  vi.setSystemTime('2026-07-20T10:03:30Z');
  await click(button('Assign', dialog()));
  expect(server.bodiesOf('assignProduct')).toMatchObject([
    { validFrom: '2026-07-20T10:03:00.000Z' },
  ]);
});

test('a tariff gets new dates, is ended, and then serves on grace days', async () => {
  await renderRoute(projectPath(2));
  const paid = () => row('In force', tariffs());
  expect(link(/^OBJ-/, paid()).getAttribute('href')).toMatch(/\/orders\/\d+$/);
  await click(button(/^Change dates/, paid()));
  await fill(field('Valid to'), '2028-01-31 12:00');
  await click(button('Save', dialog()));
  await expectLasting(() => expect(status()).toContainText('until 31. 1. 2028'));
  expect(server.bodiesOf('updateTariff')).toEqual([{ validTo: '2028-01-31T11:00:00.000Z' }]);

  await confirm('End now', paid());
  await expectLasting(() =>
    expect(status()).toContainText('Not serving: the tariff expired on 20. 7. 2026.'),
  );
  await choose(select('After the tariff expires'), 'Serve on grace days');
  await click(button('Save', card('Settings')));
  await expectFlash('The settings are saved.');
  await expectLasting(() =>
    expect(status()).toContainText('Serving on grace days until 27. 7. 2026.'),
  );
});

test('a missing product or date has a placeholder, and an internal project shows no orders', async () => {
  allowErrors(/404/);
  rewrite('/api/admin/projects/1', (body) => {
    const paid = { projectId: 1, orderId: 5 };
    const projectProducts = [
      { ...paid, id: 1, productId: 999 },
      { ...paid, id: 2, productId: null },
      { ...paid, id: 3, productId: 12 },
    ];
    return { ...body, project: { ...body.project, internal: true, projectProducts } };
  });
  await renderRoute(projectPath(1));
  expect(rows(tariffs())).toHaveText([
    /^Plandemo_webNo dates.*–Prolong demo$/,
    /^Unknown typeNo product/,
    /^Unknown typeUnknown product/,
  ]);
  expect(allByRole('link', /^Order/, tariffs())).toHaveLength(0);
});
