import { beforeEach, expect, test, vi } from 'vitest';

import { choose, click, confirm } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { allByRole, button, card, dialog, role, select } from '@/testing/queries';
import { renderRoute, visit } from '@/testing/render-route';

const OUTGOING = '/validation/orders/outgoing';
const batches = () => card('Batches for the bank');
const lastBatch = () => server.sandbox.store.all('paymentBatches').at(-1);

// The test's window would take a download for a navigation.
let download;
beforeEach(() => {
  download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  return () => download.mockRestore();
});

async function startBatch() {
  await click(button('New batch'));
  await choose(select('Currency'), 'CZK');
}

async function createBatch() {
  await startBatch();
  await click(button(/^Create and download/));
}

// Frees the payout that the seed has in an open batch.
beforeEach(() => server.sandbox.store.remove('paymentBatches', 2));

test('payouts and refunds go into one batch, and are paid together', async () => {
  await renderRoute(OUTGOING);
  await createBatch();
  expect(download.mock.contexts.map((link) => link.download)).toEqual(['batch-3.kpc']);
  const { payments } = lastBatch();
  expect(new Set(payments.map(({ kind }) => kind))).toEqual(new Set(['payout', 'return']));

  const { payoutId } = payments.find(({ kind }) => kind === 'payout');
  await visit(`/validation/affiliate/payouts-requests/${payoutId}`);
  for (const name of ['Mark as paid', 'Reject']) expect(button(name)).toBeBlocked();
  expect(allByRole('img', /code$/)).toEqual([]);

  await visit(OUTGOING);
  await confirm('Mark as paid', batches());
  expect(server.sandbox.store.get('payouts', payoutId).state).toBe('paid');
  expect(server.sandbox.store.get('repayments', 1).paidAt).toBeDefined();
  expect(server.sandbox.store.all('logs').at(-1).dataIdentifier).toBe('paymentBatches/3');
});

test('a payment of a cancelled batch is left out of the next, with a warning', async () => {
  await renderRoute(OUTGOING, { account: 'billing' });
  await createBatch();
  await confirm('Cancel batch', batches());
  await startBatch();
  expect(dialog()).toContainText('It was in a cancelled batch');
  expect(button('Create and download (0)')).toBeBlocked();
});

test('a payment that a colleague has just batched is refused', async () => {
  allowErrors(/409/);
  await renderRoute(OUTGOING);
  await startBatch();
  await (
    await server.signIn('billing')
  ).send('POST', '/api/admin/payment-batches', { paymentIds: [1] });
  await click(button(/^Create and download/));
  expect(role('alert', undefined, dialog())).toContainText('put into another batch');
  expect(server.sandbox.store.all('paymentBatches')).toHaveLength(2);
});
