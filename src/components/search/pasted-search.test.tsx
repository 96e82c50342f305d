import { expect, test } from 'vitest';

import { fill, press } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { ORDERS, PROJECTS, USERS } from '@/testing/paths';
import { allByRole, dialog, main, role, rows, searchBox, select } from '@/testing/queries';
import { navigate, renderRoute } from '@/testing/render-route';

async function search(text) {
  await fill(searchBox(), text);
  await passTime(1000);
}

function addCaller() {
  const { store } = server.sandbox;
  store.update('customers', 20, { email: 'jana@firma.example', phone: '+420734382603' });
  store.update('projects', 20, { name: 'Kůň', url: 'https://xn--luouk-uva4it5a4g.cz' });
  const order = store.all('orders').find(({ invoiceNumber }) => invoiceNumber === '202600042');
  return store.update('orders', order.id, { priceWithVat: 4321.9, currencyCode: 'CZK' });
}

test.each(['default', 'documented'])('a list finds what was pasted, on %s', async (scenario) => {
  if (scenario === 'documented') allowErrors(/404/);
  const order = addCaller();
  await renderRoute(ORDERS, { scenario });
  for (const text of ['FA202600042', '2026/00042', 'č. 2026\u200b00042.']) {
    await search(text);
    expect(rows(), text).toContainText([scenario === 'default' ? order.number : `${order.id}`]);
    expect(main()).toContainText('so these match “202600042”');
  }

  await navigate(USERS);
  await search('Jana Nováková <jana@firma.example>');
  expect(rows()).toContainText(['jana@firma.example']);
});

test('a phone is found with any separators, and a domain shows in Unicode', async () => {
  addCaller();
  await renderRoute(USERS);
  await search('(+420) 734 382 603');
  expect(rows()).toContainText(['jana@firma.example']);

  await navigate(PROJECTS);
  await search('žluťoučký.cz/kosik');
  expect(rows()).toContainText([/Kůň.*žluťoučký\.cz/]);
});

test('a literal match wins over what the text may stand for', async () => {
  addCaller();
  server.sandbox.store.update('orders', 1500, { number: 'FA202600042' });
  await renderRoute(ORDERS);
  await search('FA202600042');
  expect(rows()).toContainText(['FA202600042']);
  expect(main()).not.toContainText('so these match');
});

test('a hit in the palette says what matched, and gives the amount with VAT', async () => {
  const { number, variableSymbol } = addCaller();
  await renderRoute('/dashboard');
  await press('{Control>}k{/Control}');
  const hits = () => allByRole('option', /^OBJ/, role('group', 'Orders', dialog()));

  await fill(select('Search everything'), `VS ${variableSymbol}`);
  expect(hits()).toContainText([new RegExp(`${number}.*${variableSymbol}.*4 321,90 Kč`)]);
  await fill(select('Search everything'), '4 321,90 Kč');
  expect(hits()).toContainText([number]);
});

test('a pasted page gets a short message, and is not sent', async () => {
  await renderRoute(ORDERS);
  await search('Dobrý den, '.repeat(900));
  expect(main()).toContainText('That is too long to search for.');

  await press('{Control>}k{/Control}');
  await fill(select('Search everything'), 'Dobrý den, '.repeat(900));
  expect(dialog()).toContainText('That is too long to search for.');
  expect(server.sandbox.calls.filter(({ url }) => url.searchParams.has('search'))).toEqual([]);
});
