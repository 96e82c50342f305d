import { expect, test } from 'vitest';

import { check, choose, click, fill, paste, rareAction } from '@/testing/actions';
import { hold, server } from '@/testing/network';
import { orderPath } from '@/testing/paths';
import {
  button,
  byText,
  detail,
  dialog,
  field,
  role,
  row,
  rowsWith,
  select,
  title,
  toasts,
} from '@/testing/queries';
import { expectLasting, renderRoute, visit } from '@/testing/render-route';

const LEVELS = '/validation/products/pricing-levels';
const sentChanges = () => server.bodiesOf('setPrices').map(({ changes }) => changes);

test('prices take a comma, a point and spaces, and a second save sends only what changed', async () => {
  const typed = { 'Web Start': '19,50', 'Web Standard': '19.50', 'Web Pro': '1 234,50' };
  await renderRoute(`${LEVELS}/1`);
  for (const [name, text] of Object.entries(typed)) await fill(field(name), text);
  await fill(field('Application'), '1,2,3');
  await click(button('Save'));
  expect(row('Application')).toContainText('Enter a number');
  await fill(field('Application'), '0');
  await click(button('Save'));
  expect(toasts()).toContain('The prices are saved.');
  await fill(field('Application'), '5');
  await click(button('Save'));

  expect(sentChanges().map((changes) => changes.map(({ price }) => price))).toEqual([
    [19.5, 19.5, 1234.5],
    [5],
  ]);
  await expectLasting(() => expect(field('Web Pro').value).toMatch(/^1\s234,50$/));
});

test("two people's prices both last, and the same one asks whose to keep", async () => {
  const { send } = await server.signIn();
  await renderRoute(`${LEVELS}/1`);
  await fill(field('Web Start'), '401');
  await fill(field('Web Pro'), '2600');
  await send('PATCH', '/api/admin/prices', {
    changes: [
      { levelId: 1, productId: 1, price: 402 },
      { levelId: 1, productId: 3, price: 999 },
    ],
  });
  await click(button('Save'));
  await check(role('radio', 'Keep theirs: 402'));
  await click(button('Save my choice'));
  expect(toasts()).toContain('The prices are saved.');

  await expectLasting(() => {
    expect(field('Web Start')).toHaveValue('402');
    expect(field('Web Standard')).toHaveValue('999');
    expect(field('Web Pro').value).toMatch(/^2\s600$/);
  });
});

test('a column pasted from Excel fills the cells below, and says what did not fit', async () => {
  const { store } = server.sandbox;
  store.replaceAll(
    'products',
    store.all('products').filter(({ state }) => state !== 'retired'),
  );
  await renderRoute(`${LEVELS}/1`);
  await paste(field('demo_api'), '1 200,00 Kč\r\n\r\n9 €\r\n77\r\n');
  expect(toasts()).toContain('were left out: 1');
  expect(row('Application')).toContainText('Enter a number');
  await fill(field('Application'), '225');
  await click(button('Save'));
  expect(sentChanges()[0]?.map(({ price }) => price)).toEqual([1200, null, 225]);
});

test('a change by a percentage is previewed, and leaves existing orders alone', async () => {
  const order = server.findOrder({ currencyCode: 'CZK', priceWithoutVat: 990 });
  await renderRoute(`${LEVELS}/1`);
  await click(button('Change by a percentage'));
  await fill(field('Change in %'), '7,5');
  await choose(select('Round to'), '10');
  expect(rowsWith(/^Web Standard\d/, dialog())[0]).toHaveText(/990→ 1\s060$/);
  await click(button('Put into the grid'));
  await click(button('Save'));
  expect(toasts()).toContain('The prices are saved.');

  await expectLasting(() => expect(field('Web Standard').value).toMatch(/^1\s060$/));
  expect(field('Web Free')).toHaveValue('0');
  await visit(orderPath(order));
  expect(detail('Total without VAT')).toHaveText(/^990\sKč$/);
});

test('a level is created without prices, edited and deleted', async () => {
  await renderRoute(LEVELS);
  expect(row('Západní Evropa')).toHaveText(/EUR€Before the amountAustria, Belgium.*15$/);
  await click(button('New price level'));
  await fill(field('Name'), 'Polsko');
  await choose(select('Currency'), 'EUR');
  expect(role('checkbox', 'Slovakia')).toBeBlocked();
  await check(role('checkbox', 'Poland'));
  await click(button('Create', dialog()));
  expect(title()).toHaveText('Polsko');
  expect(field('Web Start')).toHaveValue('');

  await click(button('Edit'));
  await choose(select('Sign position'), 'before');
  await check(role('checkbox', 'Latvia'));
  server.sandbox.store.update('priceLevels', 4, { countries: ['LT', 'PL'] });
  await click(button('Save', dialog()));
  await expectLasting(() => {
    expect(detail('A price reads')).toHaveText(/^€1\s234,50$/);
    expect(detail('Countries')).toHaveText('Lithuania, Latvia, Poland');
  });

  await click(await rareAction('Delete'));
  await click(button('Delete', dialog()));
  await expectLasting(() => expect(byText('1–3 of 3')).toBeVisible());
});

test('a copy of a level has its prices, and can take over as the default', async () => {
  await renderRoute(`${LEVELS}/1`);
  expect(await rareAction('Delete')).toBeBlocked();
  await click(await rareAction('Duplicate'));
  await check(role('switch', 'Default'));
  await click(button('Create', dialog()));
  expect(title()).toHaveText('Česko (copy)');
  expect(field('Web Standard')).toHaveValue('990');

  await visit(LEVELS);
  expect(rowsWith('Default')).toHaveText([/^Česko \(copy\)/]);
});

test("an English spreadsheet's thousands are refused, not read as decimals", async () => {
  await renderRoute(`${LEVELS}/1`);
  await paste(field('Web Start'), '1,200\n12,000\n');
  expect(rowsWith('This can be read in two ways')).toHaveLength(2);
});

test('a paste during a save stays, unsaved', async () => {
  await renderRoute(`${LEVELS}/1`);
  await fill(field('Web Start'), '401');
  const save = hold(/admin\/prices$/, { times: 1 });
  await click(button('Save'));
  expect(save.held).not.toEqual([]);
  await paste(field('API 1k credits'), '1111\n2222\n');
  await save.release();
  expect(toasts()).toContain('The prices are saved.');
  await click(button('Save'));
  expect(sentChanges()[1]?.map(({ price }) => price)).toEqual([1111, 2222]);
});
