import { transferFor } from '../../mocks/areas/orders/statements/samples';
import type { startTestServer } from '../../mocks/testing';

export const BANK_DAY = '2026-07-17';

/** Adds open orders of 1 197,90 Kč, and returns the transfer that pays each. */
export function addOrders(
  server: Awaited<ReturnType<typeof startTestServer>>,
  count: number,
  fields = {},
) {
  const model = server.findOrder({
    status: 'waiting-payment',
    currencyCode: 'CZK',
    priceWithoutVat: 990,
  });
  return Array.from({ length: count }, () => {
    const order = server.sandbox.store.insert('orders', (id) => ({
      ...model,
      id,
      number: `OBJ-${100_000 + id}`,
      variableSymbol: String(7_000_000 + id),
      createdAt: '2026-07-10T08:00:00.000Z',
      ...fields,
    }));
    return { ...transferFor(order, BANK_DAY), order };
  });
}
