import { expect, test } from 'vitest';

import { choose, click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  main,
  role,
  rows,
  select,
  textOf,
} from '@/testing/queries';
import { expectLasting, goBack, renderRoute } from '@/testing/render-route';

const REVENUE = '/validation/orders/revenue';

const mrrTable = () => role('table', 'MRR by month');

test('one currency shows at a time, and the choice outlasts a reload', async () => {
  await renderRoute(REVENUE);
  expect(rows(mrrTable())).toHaveLength(12);
  expect(mrrTable()).toContainText('Kč');
  expect(mrrTable()).not.toContainText('€');

  await choose(select('Currency'), 'EUR');
  await choose(select('Period'), '24');
  await expectLasting(() => {
    expect(rows(mrrTable())).toHaveLength(24);
    expect(mrrTable()).toContainText('€');
    expect(mrrTable()).not.toContainText('Kč');
  });
});

test('a figure gives its definition', async () => {
  await renderRoute(REVENUE);
  await click(button('Churn', mrrTable()));
  expect(role('tooltip')).toContainText('last paid plan stopped');
});

test.each([
  ['Unpaid proformas by age', 4],
  ['Demo to paid', 3],
])('each count under "%s" leads to as many records', async (name, most) => {
  await renderRoute(REVENUE);
  const counts = () => all('td a', card(name)).filter((each) => /^\d+$/.test(textOf(each)));
  expect(counts().length).toBeGreaterThan(2);
  for (const position of counts().slice(0, most).keys()) {
    const count = textOf(counts()[position]);
    await click(counts()[position]);
    expect(byText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();
    await goBack();
  }
});

test('a failure offers Retry, and a server without revenue says so', async () => {
  allowErrors(/503/, /501/);
  const recover = server.switch('getRevenue', 503);
  await renderRoute(REVENUE);
  recover();
  await click(button('Retry'));
  expect(rows(mrrTable())).toHaveLength(12);

  server.switch('getRevenue', 'lacking');
  await renderRoute(REVENUE);
  expect(main()).toContainText('Not available on this server');
  expect(allByRole('link', 'Revenue')).toEqual([]);
});
