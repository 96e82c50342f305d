import { expect, test } from 'vitest';

import {
  check,
  choose,
  click,
  clickBlocked,
  fill,
  openFromPalette,
  rareAction,
  upload,
} from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  column,
  detail,
  dialog,
  field,
  link,
  main,
  role,
  row,
  rows,
  select,
  title,
  toasts,
} from '@/testing/queries';
import { address, expectLasting, renderRoute, visit } from '@/testing/render-route';

import { drawPng } from '../../../mocks/areas/products/seed/images';

const PRODUCTS = '/validation/products';

test('each list holds its own kind of product', async () => {
  await renderRoute(PRODUCTS);
  expect(row('web_standard_yearly')).toHaveText(
    /Web Standard Yearly.*Web.*Plan.*yearly.*9\s900\sKč.*\d+Active/,
  );

  for (const [list, type, count] of [
    ['API products', 'API', 5],
    ['Web products', 'Web', 9],
    ['Database products', 'DB', 3],
  ]) {
    await click(link(list));
    expect(title()).toHaveText(list);
    expect(column('Project type')).toHaveText(Array(count).fill(type));
  }
});

test('a product opens by its code, and from the palette', async () => {
  await renderRoute(`${PRODUCTS}/web_standard`);
  expect(address()).toBe(`${PRODUCTS}/3`);
  await visit(`${PRODUCTS}/web_stand`);
  expect(byText('There is no such product')).toBeVisible();

  await openFromPalette('api_5k', /API 5k credits/);
  expect(detail('Credits')).toHaveText(/5\s000/);
});

test('in Czech a product has its Czech name, or else the English one', async () => {
  server.sandbox.store.update('products', 3, { name: 'English only', nameCs: undefined });
  await renderRoute(`${PRODUCTS}/web-products`, { language: 'cs' });
  expect(link('Web Standard na rok')).toBeVisible();
  expect(link('English only')).toBeVisible();
  await fill(role('searchbox'), 'na rok');
  expect(rows()).toHaveText([/Start na rok/, /Standard na rok/, /Pro na rok/]);

  await visit(`${PRODUCTS}/pricing-levels/1`);
  expect(field('Web Standard na rok')).toBeVisible();
  expect(field('English only')).toBeVisible();
});

test('a product is created, priced and assigned to a project, and can then only be retired', async () => {
  await renderRoute(`${PRODUCTS}/web-products`);
  await click(button('New product'));
  await fill(field('Name in English'), 'Web Nano');
  await fill(field('Name in Czech'), 'Web Malý');
  await fill(field('Address'), '1 500');
  await check(role('radio', 'Podzimní akce'));
  await fill(field('Code'), 'pricing-levels');
  await click(button('Create', dialog()));
  expect(dialog()).toContainText('This is the address of a product list');
  await fill(field('Code'), 'web_nano');
  await click(button('Create', dialog()));

  expect(title()).toHaveText('Web Nano');
  expect(server.bodiesOf('createProduct')).toEqual([
    {
      name: 'Web Nano',
      nameCs: 'Web Malý',
      code: 'web_nano',
      projectType: 'web',
      productType: 'plan',
      billingPeriod: 'month',
      imageId: 4,
      limits: { address: 1500 },
    },
  ]);
  expect(detail('Price')).toHaveText('Not for sale');
  await fill(field('Česko'), '190');
  await click(button('Save'));
  await expectLasting(() => expect(detail('Price')).toHaveText(/190\sKč/));

  await visit(projectPath(1));
  await click(button('Assign product'));
  await choose(select('Product'), 'Web Nano');
  await fill(field('Valid to'), '2026-12-31 12:00');
  await click(button('Assign', dialog()));
  await click(link('Web Nano', card('Tariffs')));
  expect(title()).toHaveText('Web Nano');
  await clickBlocked(await rareAction('Delete'));
  expect(toasts()).toContain('It has been sold');
  expect(server.callsTo('deleteProduct')).toEqual([]);
});

test("an edit keeps a colleague's change, and a sold product keeps its kind", async () => {
  allowErrors(/422/);
  await renderRoute(`${PRODUCTS}/3`);
  await click(button('Edit'));
  expect(select('Project type')).toBeBlocked();
  await fill(field('Description in Czech'), 'Pro běžný e-shop.');
  await fill(field('Code'), 'web_pro');
  server.sandbox.store.update('products', 3, {
    name: 'Web Classic',
    limits: { address: 7, iban: 9 },
  });
  await click(button('Save', dialog()));
  expect(dialog()).toContainText('Another product has this code');
  await fill(field('Code'), 'web_classic');
  await click(button('Save', dialog()));

  await expectLasting(() => {
    expect(card('What customers see')).toContainText(/Web Classic.*Pro běžný e-shop\./);
    expect(all('dd', card('Requests in a period'))).toHaveText(['7', '9']);
  });
});

test('a duplicate starts with the prices, and is deleted while unsold', async () => {
  await renderRoute(`${PRODUCTS}/api_5k`);
  await click(await rareAction('Duplicate'));
  await fill(field('Code'), 'api_6k');
  await fill(field('Credits'), '6 000');
  await click(button('Create', dialog()));
  expect(title()).toHaveText('API 5k credits (copy)');
  expect(detail('Czech')).toHaveText('API 5 tis. kreditů (copy)');
  expect(field('Česko').value).toMatch(/^4\s750$/);

  await click(await rareAction('Delete'));
  await click(button('Delete', dialog()));
  expect(title()).toHaveText('All products');
  await expectLasting(() => expect(byText('1–10 of 18')).toBeVisible());
});

test('a retired product cannot be assigned until it is offered again', async () => {
  async function expectOffered(count) {
    await visit(projectPath(1));
    await click(button('Assign product'));
    expect(role('option', 'Web Start')).toBeInTheDocument();
    expect(allByRole('option', 'Web Pro')).toHaveLength(count);
  }

  await renderRoute(`${PRODUCTS}/web_pro`);
  await click(await rareAction('Retire'));
  await click(button('Retire', dialog()));
  expect(button('Offer again')).toBeVisible();
  await expectOffered(0);

  await visit(`${PRODUCTS}/web_pro`);
  await click(button('Offer again'));
  expect(await rareAction('Retire')).toBeVisible();
  await expectOffered(1);
});

test('without the permission for products, they are read-only', async () => {
  await renderRoute(`${PRODUCTS}/3`, { account: 'support' });
  expect(row('Česko')).toContainText('990');
  expect(allByRole('textbox', undefined, main())).toHaveLength(0);
  expect(allByRole('button', /^(Edit|Delete|Retire|Duplicate)$/)).toHaveLength(0);
});

test('thousands are read in a limit, and refused as ambiguous in credits', async () => {
  await renderRoute(`${PRODUCTS}/3`);
  await click(button('Edit'));
  await fill(field('Address', dialog()), '50,000');
  await fill(field('Phone', dialog()), '10.000');
  await click(button('Save', dialog()));
  expect(server.sandbox.store.get('products', 3).limits).toMatchObject({
    address: 50_000,
    phone: 10_000,
  });

  await visit(`${PRODUCTS}/api_5k`);
  await click(button('Edit'));
  await fill(field('Credits', dialog()), '2,000');
  await click(button('Save', dialog()));
  expect(field('Credits', dialog())).toHaveAccessibleDescription(/two ways\. Write 2 000 or 2$/);
  expect(server.callsTo('updateProduct')).toHaveLength(1);
});

test('a product manager uploads an image in the form, and the product gets it', async () => {
  server.sandbox.store.update('roles', 2, { capabilities: ['validation.products'] });
  await renderRoute(`${PRODUCTS}/3`, { account: 'support' });
  await click(button('Edit'));
  await upload(new File([drawPng([0, 0, 0], 2)], 'Žába.png'), dialog());
  expect(role('radio', 'Žába')).toBeChecked();
  await click(button('Save', dialog()));
  const { store } = server.sandbox;
  expect(store.get('products', 3).imageId).toBe(store.all('images').at(-1).id);
});
