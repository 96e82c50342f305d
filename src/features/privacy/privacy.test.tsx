import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { watchDownloads } from '@/testing/downloads';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { customerPath, orderPath } from '@/testing/paths';
import { allByRole, button, card, detail, dialog, field, main, title } from '@/testing/queries';
import { expectLasting, navigate, renderRoute } from '@/testing/render-route';

const ordersOf = (id) =>
  server.sandbox.store.all('orders').filter(({ customer }) => customer.id === id);

const settingsPath = (id) => customerPath(id, 'settings');

const isOpen = ({ status }) => ['new', 'waiting-payment'].includes(status);

const findCustomer = (test) =>
  server.sandbox.store.all('customers').find(({ id }) => test(ordersOf(id)));

const settledCustomer = () =>
  findCustomer((orders) => orders.length === 2 && orders.every(({ status }) => status === 'done'));

async function downloadArchive() {
  const saved = watchDownloads();
  await click(button('Download their data'));
  await click(button('Download ZIP'));
  const files = unzipSync(new Uint8Array(await saved.at(-1).arrayBuffer()));
  return { names: Object.keys(files), read: (name) => strFromU8(files[name]) };
}

test("the archive has the customer's own records and documents", async () => {
  const { id, email } = settledCustomer();
  await renderRoute(settingsPath(id));
  const { names, read } = await downloadArchive();

  expect(JSON.parse(read('account.json')).email).toBe(email);
  expect(JSON.parse(read('orders.json')).map((order) => order.id)).toEqual(
    ordersOf(id)
      .map((order) => order.id)
      .reverse(),
  );
  for (const { invoiceNumber } of ordersOf(id))
    expect(read(`invoices/fa_${invoiceNumber}.pdf`)).toMatch(/^%PDF/);
  expect(names).toEqual(expect.arrayContaining(['emails.json', 'projects.json', 'activity.json']));
});

test("a partner's payouts are in it, and of another's project only the name", async () => {
  const { store } = server.sandbox;
  const { partnerId, account } = store.all('payouts')[0];
  const { customerId } = store.get('partners', partnerId);
  store.insert('members', (id) => ({
    ...store.all('members').at(-1),
    id,
    customerId,
    projectId: 30,
  }));
  await renderRoute(settingsPath(customerId));
  const { read } = await downloadArchive();

  expect(read('payouts.json')).toContain(account.iban);
  expect(JSON.parse(read('projects.json'))).toContainEqual({
    id: 30,
    name: store.get('projects', 30).name,
  });
});

test('the dialog and the README name what a role or a failure kept out', async () => {
  allowErrors(/503/);
  await renderRoute(settingsPath(settledCustomer().id), { account: 'support' });
  server.switch('listSms', 503);
  const { names, read } = await downloadArchive();

  expect(names).not.toContain('orders.json');
  expect(names).not.toContain('sms.json');
  const [, missing] = read('README.txt').split('could not be read:');
  for (const line of [/Orders: /, /Text messages: .*503/]) {
    expect(missing).toMatch(line);
    expect(dialog()).toContainText(line);
  }
});

test("a server that ignores the customer filter never gives away another's orders", async () => {
  allowErrors(/404/);
  const { id, email } = settledCustomer();
  await renderRoute(settingsPath(id), { scenario: 'documented' });
  expect(allByRole('button', 'Erase personal data')).toEqual([]);
  const { names, read } = await downloadArchive();

  expect(JSON.parse(read('account.json')).email).toBe(email);
  expect(names.filter((name) => /orders|projects|\.pdf/.test(name))).toEqual([]);
  expect(read('README.txt').split('could not be read:')[1]).toMatch(/Orders: /);
});

test('an erasure shows what goes and what stays, and then anonymises', async () => {
  const { id, lastname, ic } = settledCustomer();
  await renderRoute(orderPath(ordersOf(id)[0]));
  await navigate(customerPath(id, 'billing'));
  expect(main()).toContainText(ic);
  await navigate(settingsPath(id));
  await click(button('Erase personal data'));
  expect(detail('Name and contact details', card('What goes'))).toHaveText('1');
  expect(detail('Orders', card('What stays'))).toHaveText('2');

  await fill(field('Reason'), 'Request of 20 July');
  await click(button('Erase personal data', dialog()));
  expect(localStorage.getItem('validesk.user.1.recent')).not.toContain(lastname);
  await navigate(customerPath(id, 'billing'));
  expect(main()).not.toContainText(ic);

  await navigate(settingsPath(id));
  await expectLasting(() => {
    expect(title()).toHaveText(`Vymazaný zákazník ${id}`);
    expect(card('Personal data')).toContainText('was erased on 20. 7. 2026');
  });
  expect(allByRole('button', 'Erase personal data')).toEqual([]);
});

test('an open order blocks the erasure', async () => {
  await renderRoute(settingsPath(findCustomer((orders) => orders.some(isOpen)).id));
  await click(button('Erase personal data'));
  expect(dialog()).toContainText('Settle or cancel them first.');
  expect(button('Erase personal data', dialog())).toBeBlocked();
});
