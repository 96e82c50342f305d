import {
  button,
  card,
  clickBlocked,
  column,
  detail,
  dialog,
  expectLasting,
  field,
  link,
  projectPath,
  row,
  rows,
  select,
  title,
  toasts,
  useCzech,
} from '../support/helpers';
import { expect, test } from '../support/test';

const PRODUCTS = '/validation/products';

test('each list holds its own kind of product', async ({ page }) => {
  await page.goto(PRODUCTS);
  await expect(row(page, 'web_standard_yearly')).toHaveText(
    /Web Standard Yearly.*Web.*Plan.*yearly.*9\s900\sKč.*\d+Active/,
  );
  await expect(rows(page).first().locator('img')).toHaveJSProperty('naturalWidth', 96);

  for (const [list, type, count] of [
    ['API products', 'API', 4],
    ['Web products', 'Web', 8],
    ['Database products', 'DB', 2],
  ]) {
    await link(page, list).click();
    await expect(title(page)).toHaveText(list);
    await expect(await column(page, 'Project type')).toHaveText(Array(count).fill(type));
  }
});

test('a product opens by its code, and from the palette', async ({ page }) => {
  await page.goto(`${PRODUCTS}/web_standard`);
  await expect(page).toHaveURL(`${PRODUCTS}/3`);
  await page.goto(`${PRODUCTS}/web_stand`);
  await expect(page.getByText('There is no such product')).toBeVisible();

  await button(page, 'Search everything').click();
  await select(page, 'Search everything').fill('api_5k');
  await page.getByRole('option', { name: /API 5k credits/ }).click();
  await expect(detail(page, 'Credits')).toHaveText(/5\s000/);
});

test('in Czech a product has its Czech name, or else the English one', async ({ page, server }) => {
  server.sandbox.store.update('products', 3, { name: 'English only', nameCs: undefined });
  await useCzech(page);
  await page.goto(`${PRODUCTS}/web-products`);
  await expect(link(page, 'Web Standard na rok')).toBeVisible();
  await expect(link(page, 'English only')).toBeVisible();
  await page.getByRole('searchbox').fill('na rok');
  await expect(rows(page)).toHaveText([/Start na rok/, /Standard na rok/, /Pro na rok/]);

  await page.goto(`${PRODUCTS}/pricing-levels/1`);
  await expect(field(page, 'Web Standard na rok')).toBeVisible();
  await expect(field(page, 'English only')).toBeVisible();
});

test('a product is created, priced and assigned to a project, and can then only be retired', async ({
  page,
  server,
}) => {
  await page.goto(`${PRODUCTS}/web-products`);
  await button(page, 'New product').click();
  await field(page, 'Name in English').fill('Web Mini');
  await field(page, 'Name in Czech').fill('Web Malý');
  await field(page, 'Address').fill('1 500');
  await page.getByRole('radio', { name: 'Podzimní akce' }).check();
  await field(page, 'Code').fill('pricing-levels');
  await button(dialog(page), 'Create').click();
  await expect(dialog(page)).toContainText('This is the address of a product list');
  await field(page, 'Code').fill('web_mini');
  await button(dialog(page), 'Create').click();

  await expect(title(page)).toHaveText('Web Mini');
  expect(server.bodiesOf('createProduct')).toEqual([
    {
      name: 'Web Mini',
      nameCs: 'Web Malý',
      code: 'web_mini',
      projectType: 'web',
      productType: 'plan',
      billingPeriod: 'month',
      imageId: 4,
      limits: { address: 1500 },
    },
  ]);
  await expect(detail(page, 'Price')).toHaveText('Not for sale');
  await field(page, 'Česko').fill('190');
  await button(page, 'Save').click();
  await expectLasting(page, () => expect(detail(page, 'Price')).toHaveText(/190\sKč/));

  await page.goto(projectPath(1));
  await button(page, 'Assign product').click();
  await select(page, 'Product').selectOption('Web Mini');
  await field(page, 'Valid to').fill('2026-12-31 12:00');
  await button(dialog(page), 'Assign').click();
  await link(card(page, 'Tariffs'), 'Web Mini').click();
  await expect(title(page)).toHaveText('Web Mini');
  await clickBlocked(button(page, 'Delete'));
  await expect(toasts(page)).toContainText('It has been sold');
  expect(server.callsTo('deleteProduct')).toEqual([]);
});

test("an edit keeps a colleague's change, and a sold product keeps its kind", async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/422/);
  await page.goto(`${PRODUCTS}/3`);
  await button(page, 'Edit').click();
  await expect(select(page, 'Project type')).toBeDisabled();
  await field(page, 'Description in Czech').fill('Pro běžný e-shop.');
  await field(page, 'Code').fill('web_pro');
  server.sandbox.store.update('products', 3, {
    name: 'Web Classic',
    limits: { address: 7, iban: 9 },
  });
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toContainText('Another product has this code');
  await field(page, 'Code').fill('web_classic');
  await button(dialog(page), 'Save').click();

  await expectLasting(page, async () => {
    await expect(card(page, 'What customers see')).toContainText(/Web Classic.*Pro běžný e-shop\./);
    await expect(card(page, 'Requests in a period').locator('dd')).toHaveText(['7', '9']);
  });
});

test('a duplicate starts with the prices, and is deleted while unsold', async ({ page }) => {
  await page.goto(`${PRODUCTS}/api_5k`);
  await button(page, 'Duplicate').click();
  await field(page, 'Code').fill('api_6k');
  await field(page, 'Credits').fill('6 000');
  await button(dialog(page), 'Create').click();
  await expect(title(page)).toHaveText('API 5k credits (copy)');
  await expect(detail(page, 'Czech')).toHaveText('API 5 tis. kreditů (copy)');
  await expect(field(page, 'Česko')).toHaveValue(/^4\s750$/);

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expect(title(page)).toHaveText('All products');
  await expectLasting(page, () => expect(page.getByText('1–10 of 15')).toBeVisible());
});

test('a retired product cannot be assigned until it is offered again', async ({ page }) => {
  async function expectOffered(count) {
    await page.goto(projectPath(1));
    await button(page, 'Assign product').click();
    await expect(page.getByRole('option', { name: 'Web Start', exact: true })).toBeAttached();
    await expect(page.getByRole('option', { name: 'Web Pro', exact: true })).toHaveCount(count);
  }

  await page.goto(`${PRODUCTS}/web_pro`);
  await button(page, 'Retire').click();
  await button(dialog(page), 'Retire').click();
  await expect(button(page, 'Offer again')).toBeVisible();
  await expectOffered(0);

  await page.goto(`${PRODUCTS}/web_pro`);
  await button(page, 'Offer again').click();
  await expect(button(page, 'Retire')).toBeVisible();
  await expectOffered(1);
});

test.describe(() => {
  test.use({ account: 'support' });

  test('without the permission for products, they are read-only', async ({ page }) => {
    await page.goto(`${PRODUCTS}/3`);
    await expect(row(page, 'Česko')).toContainText('990');
    await expect(page.locator('main').getByRole('textbox')).toHaveCount(0);
    await expect(button(page, /^(Edit|Delete|Retire|Duplicate)$/)).toHaveCount(0);
  });
});
