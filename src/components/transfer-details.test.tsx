import { expect, test } from 'vitest';

import { rewrite, server } from '@/testing/network';
import { orderPath } from '@/testing/paths';
import { allByText } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

test.each([
  ['2026100042', 0],
  ['20261000420', 1],
])('the code for the symbol %s comes with %i warnings', async (variableSymbol, count) => {
  const order = server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK' });
  rewrite(`/api/orders/${order.id}`, (sent) => ({ ...sent, variableSymbol }));
  await renderRoute(orderPath(order));
  expect(allByText(/^Banks take at most 10 digits/)).toHaveLength(count);
});
