import { expect, test } from 'vitest';

import { rewrite, server } from '@/testing/network';
import { ORDER_LIST_CALL, ORDERS } from '@/testing/paths';
import { byText, rows, textOf } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

const shownSums = () =>
  textOf(byText(/, (all rows|this page only):/))
    .split(':')[1]
    .replace(/ /g, '')
    .match(/[\d,]+(Kč|€)/g);

const sumsOf = (orders) =>
  Object.entries({ CZK: 'Kč', EUR: '€' }).flatMap(([code, sign]) => {
    const sum = orders
      .filter(({ currencyCode }) => currencyCode === code)
      .reduce((total, { priceWithoutVat }) => total + priceWithoutVat, 0);
    return sum ? sum.toFixed(2).replace('.00', '').replace('.', ',') + sign : [];
  });

const ordersWith = (wanted) =>
  server.sandbox.store.all('orders').filter(({ status }) => status === wanted);

const withoutSums = () => rewrite(ORDER_LIST_CALL, (page) => ({ ...page, sums: undefined }));

test("the total is the server's, for every row and each currency apart", async () => {
  await renderRoute(`${ORDERS}?status=done`);
  expect(byText(/all rows:/)).toBeVisible();
  expect(shownSums()).toEqual(sumsOf(ordersWith('done')));
  expect(shownSums()).toHaveLength(2);
});

test('without sums from the server, a short list is read whole', async () => {
  withoutSums();
  await renderRoute(`${ORDERS}?status=waiting-payment`);
  expect(ordersWith('waiting-payment').length).toBeGreaterThan(rows().length);
  expect(byText(/all rows:/)).toBeVisible();
  expect(shownSums()).toEqual(sumsOf(ordersWith('waiting-payment')));
});

test('without them, a long list says that it sums only its page', async () => {
  withoutSums();
  await renderRoute(`${ORDERS}?status=done`);
  expect(byText(/this page only:/)).toBeVisible();
  expect(shownSums()).toEqual(sumsOf(ordersWith('done').slice(-10)));
});
