import { expect, test } from 'vitest';

import { click, confirm, fill, pick } from '@/testing/actions';
import { server } from '@/testing/network';
import { IMPORT } from '@/testing/paths';
import { button, dialog, field, link, role, row, rows, select } from '@/testing/queries';
import { renderRoute, visit } from '@/testing/render-route';
import { groups, toReview, uploadStatement, uploadTransfers } from '@/testing/statements';
import { addOrders } from '@/testing/transfers';

const INBOX = '/validation/orders/transfers?state=waiting';
const saved = ({ id }) => server.sandbox.store.get('orders', id);

test('transfers with one symbol that add up are exact together, and only once', async () => {
  const [whole] = addOrders(server, 1);
  const parts = [60_000, 59_790].map((minorAmount, at) => ({
    ...whole,
    id: whole.id + at,
    minorAmount,
  }));
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(parts);
  await click(button(/^Confirm 2/));
  expect(saved(whole.order).status).toBe('done');

  await visit(IMPORT);
  await uploadTransfers(parts);
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (2)']);
});

test('half the money is a part payment, and a later top-up is exact', async () => {
  const [whole] = addOrders(server, 1);
  const half = { ...whole, minorAmount: 60_000 };
  await renderRoute(IMPORT);
  await uploadTransfers([half]);
  await click(button(/^Match: /));
  await click(button('Record part payment'));
  expect(saved(whole.order).status).toBe('waiting-payment');

  await visit(IMPORT);
  await uploadTransfers([half, { ...whole, id: `${whole.id}1`, minorAmount: 59_790 }]);
  expect(groups()).toHaveText(['Exact (1)', 'To review (0)', 'Already imported (1)']);
  await click(button(/^Confirm 1/));
  expect(saved(whole.order).status).toBe('done');
});

test('what the import cannot place waits for a colleague, who splits it and returns the rest', async () => {
  const [exact, first, second] = addOrders(server, 3);
  const stray = { ...first, symbol: undefined, minorAmount: 250_000, name: 'Dva weby' };
  await renderRoute(IMPORT);
  await uploadTransfers([exact, stray]);
  await click(button(/^Confirm 1/));

  await renderRoute('/dashboard', { account: 'billing' });
  await click(link('4 Transfers to place'));
  await click(button(/^Match: /, row('Dva weby')));
  await click(button('Add an order'));
  for (const [at, { order }] of [first, second].entries())
    await pick(
      select('Order', role('group', `Row ${at + 1}`)),
      order.number,
      new RegExp(order.number),
    );
  expect(dialog()).toContainText('Stays in the inbox: 104,20 Kč');
  await click(button('Match', dialog()));
  expect([saved(first.order).status, saved(second.order).status]).toEqual(['done', 'done']);

  await click(button(/^Return: /, row('Dva weby')));
  await fill(field('Reason'), 'Overpaid');
  await fill(field('Account number or IBAN'), '');
  await click(button('Return', dialog()));
  expect(server.sandbox.store.all('repayments').at(-1)).toMatchObject({ amount: 104.2 });

  await visit(IMPORT);
  await uploadTransfers([exact, stray]);
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (2)']);
});

test('a reversal on a later statement names its order, which is then unpaid again', async () => {
  const [paid] = addOrders(server, 1);
  await renderRoute(IMPORT);
  await uploadTransfers([paid]);
  await click(button(/^Confirm 1/));

  await visit(IMPORT);
  await uploadStatement(
    `ID pohybu;Datum;Objem;Měna;VS;Typ\n${paid.id};19.07.2026;-1197,90;CZK;${paid.symbol};Storno`,
  );
  expect(toReview()).toContainText([paid.order.number]);
  await click(button('Keep in the inbox (1)'));

  await visit(INBOX);
  await confirm('Take back', row(paid.order.number));
  expect(saved(paid.order)).toMatchObject({ status: 'waiting-payment', invoiceNumber: null });
  expect(rows()).toHaveLength(3);
});

test('a transfer is set aside with a note, and can be put back', async () => {
  await renderRoute('/validation/orders/transfers');
  await click(button(/^Set aside: /, row('Petra Malá')));
  await fill(field('Reason'), 'Asked her');
  await click(button('Set aside', dialog()));
  expect(row('Petra Malá')).toContainText(/Asked her.*Set aside/);
  await click(button(/^Put back: /, row('Petra Malá')));
  expect(row('Petra Malá')).toContainText('Waiting');
});

test('money that was recorded by hand is neither exact nor kept in the inbox', async () => {
  const [half, exact] = addOrders(server, 2);
  await (
    await server.signIn()
  ).send('POST', `/api/orders/${half.order.id}/payments`, { amount: 598.95 });
  await renderRoute(IMPORT);
  await uploadTransfers([{ ...half, minorAmount: 59_895 }, exact]);
  expect(toReview()).toContainText(['has a payment of this amount already']);
  await click(button(/^Confirm 1/));
  expect(server.callsTo('addTransfers')).toEqual([]);

  await click(button(/^To inbox/));
  expect(server.sandbox.store.all('transfers').at(-1).amount).toBe(598.95);
});

test("an overpayment's surplus waits in the inbox, under the payer's own symbol", async () => {
  const [paid] = addOrders(server, 1);
  await renderRoute(IMPORT);
  await uploadTransfers([{ ...paid, minorAmount: 150_000 }]);
  await click(button(/^Match: /));
  await click(button('Mark as paid'));
  expect(saved(paid.order)).toMatchObject({ status: 'done', payments: [{ amount: 1197.9 }] });

  await visit(INBOX);
  expect(row(paid.symbol)).toContainText('302,10 Kč');
});
