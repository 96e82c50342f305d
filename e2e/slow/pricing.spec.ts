import {
  button,
  detail,
  dialog,
  expectLasting,
  field,
  hold,
  link,
  orderPath,
  row,
  select,
  title,
  toasts,
} from '../support/helpers';
import { expect, test } from '../support/test';

const LEVELS = '/validation/products/pricing-levels';
const sentChanges = (server) => server.bodiesOf('setPrices').map(({ changes }) => changes);

const paste = (input, text) =>
  input.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test('the grid works by keyboard, and an emptied price is not for sale', async ({
  page,
  server,
}) => {
  await page.goto(`${LEVELS}/1`);
  await field(page, 'Web Start').focus();
  await page.keyboard.type('400');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('0,1455');
  await field(page, 'Web Pro Yearly: Address over the limit').press('ArrowDown');
  await expect(field(page, 'demo_web: Address over the limit')).toBeFocused();
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The prices are saved.');

  expect(sentChanges(server)).toEqual([
    [
      { levelId: 1, productId: 1, price: 400 },
      { levelId: 1, productId: 2, price: null },
      { levelId: 1, productId: 3, serviceCode: 'address', price: 0.1455 },
    ],
  ]);
  await expectLasting(page, () => expect(detail(page, 'Priced products')).toHaveText('14'));
  await link(page, 'All products').click();
  await expect(row(page, 'Web Start Yearly')).toContainText('Not for sale');
});

test('prices take a comma, a point and spaces, and a second save changes none', async ({
  page,
  server,
}) => {
  const typed = { 'Web Start': '19,50', 'Web Standard': '19.50', 'Web Pro': '1 234,50' };
  await page.goto(`${LEVELS}/1`);
  for (const [name, text] of Object.entries(typed)) await field(page, name).fill(text);
  await field(page, 'Application').fill('1,2,3');
  await button(page, 'Save').click();
  await expect(row(page, 'Application')).toContainText('Enter a number');
  await field(page, 'Application').fill('0');
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The prices are saved.');
  await field(page, 'Application').fill('5');
  await button(page, 'Save').click();

  await expect
    .poll(() => sentChanges(server).map((changes) => changes.map(({ price }) => price)))
    .toEqual([[19.5, 19.5, 1234.5], [5]]);
  await expectLasting(page, () => expect(field(page, 'Web Pro')).toHaveValue(/^1\s234,50$/));
});

test("two people's prices both last, and the same one asks whose to keep", async ({
  page,
  server,
}) => {
  const { send } = await server.signIn();
  await page.goto(`${LEVELS}/1`);
  await field(page, 'Web Start').fill('401');
  await field(page, 'Web Pro').fill('2600');
  await send('PATCH', '/api/admin/prices', {
    changes: [
      { levelId: 1, productId: 1, price: 402 },
      { levelId: 1, productId: 3, price: 999 },
    ],
  });
  await button(page, 'Save').click();
  await page.getByRole('radio', { name: 'Keep theirs: 402' }).check();
  await button(page, 'Save my choice').click();
  await expect(toasts(page)).toContainText('The prices are saved.');

  await expectLasting(page, async () => {
    await expect(field(page, 'Web Start')).toHaveValue('402');
    await expect(field(page, 'Web Standard')).toHaveValue('999');
    await expect(field(page, 'Web Pro')).toHaveValue(/^2\s600$/);
  });
});

test('a column pasted from Excel fills the cells below, and says what did not fit', async ({
  page,
  server,
}) => {
  await page.goto(`${LEVELS}/1`);
  await paste(field(page, 'demo_api'), '1 200,00 Kč\r\n\r\n9 €\r\n77\r\n');
  await expect(toasts(page)).toContainText('were left out: 1');
  await expect(row(page, 'Application')).toContainText('Enter a number');
  await field(page, 'Application').fill('225');
  await button(page, 'Save').click();
  await expect
    .poll(() => sentChanges(server)[0]?.map(({ price }) => price))
    .toEqual([1200, null, 225]);
});

test('a change by a percentage is previewed, and leaves existing orders alone', async ({
  page,
  server,
}) => {
  const order = server.findOrder({ currencyCode: 'CZK', priceWithoutVat: 990 });
  await page.goto(`${LEVELS}/1`);
  await button(page, 'Change by a percentage').click();
  await field(page, 'Change in %').fill('7,5');
  await select(page, 'Round to').selectOption('10');
  await expect(row(dialog(page), /^Web Standard\d/).first()).toHaveText(/990→ 1\s060$/);
  await button(page, 'Put into the grid').click();
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The prices are saved.');

  await expectLasting(page, () => expect(field(page, 'Web Standard')).toHaveValue(/^1\s060$/));
  await expect(field(page, 'Web Free')).toHaveValue('0');
  await page.goto(orderPath(order));
  await expect(detail(page, 'Total without VAT')).toHaveText(/^990\sKč$/);
});

test('a level is created without prices, edited and deleted', async ({ page, server }) => {
  await page.goto(LEVELS);
  await expect(row(page, 'Západní Evropa')).toHaveText(
    /EUR€Before the amountAustria, Belgium.*13$/,
  );
  await button(page, 'New price level').click();
  await field(page, 'Name').fill('Polsko');
  await select(page, 'Currency').selectOption('EUR');
  await expect(page.getByRole('checkbox', { name: 'Slovakia' })).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Poland' }).check();
  await button(dialog(page), 'Create').click();
  await expect(title(page)).toHaveText('Polsko');
  await expect(field(page, 'Web Start')).toHaveValue('');

  await button(page, 'Edit').click();
  await select(page, 'Sign position').selectOption('before');
  await page.getByRole('checkbox', { name: 'Latvia' }).check();
  server.sandbox.store.update('priceLevels', 4, { countries: ['LT', 'PL'] });
  await button(dialog(page), 'Save').click();
  await expectLasting(page, async () => {
    await expect(detail(page, 'A price reads')).toHaveText(/^€1\s234,50$/);
    await expect(detail(page, 'Countries')).toHaveText('Lithuania, Latvia, Poland');
  });

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expectLasting(page, () => expect(page.getByText('1–3 of 3')).toBeVisible());
});

test('a copy of a level has its prices, and can take over as the default', async ({ page }) => {
  await page.goto(`${LEVELS}/1`);
  await expect(button(page, 'Delete')).toBeDisabled();
  await button(page, 'Duplicate').click();
  await page.getByRole('switch', { name: 'Default' }).check();
  await button(dialog(page), 'Create').click();
  await expect(title(page)).toHaveText('Česko (copy)');
  await expect(field(page, 'Web Standard')).toHaveValue('990');

  await page.goto(LEVELS);
  await expect(row(page, 'Default')).toHaveText([/^Česko \(copy\)/]);
});

test("an English spreadsheet's thousands are refused, not read as decimals", async ({ page }) => {
  await page.goto(`${LEVELS}/1`);
  await paste(field(page, 'Web Start'), '1,200\n12,000\n');
  await expect(row(page, 'Use two decimals at most')).toHaveCount(2);
});

test('a paste during a save stays, unsaved', async ({ page, server }) => {
  await page.goto(`${LEVELS}/1`);
  await field(page, 'Web Start').fill('401');
  const save = await hold(page, /admin\/prices$/, { times: 1 });
  await button(page, 'Save').click();
  await save.arrived;
  await paste(field(page, 'API 1k credits'), '1111\n2222\n');
  save.release();
  await expect(toasts(page)).toContainText('The prices are saved.');
  await button(page, 'Save').click();
  await expect.poll(() => sentChanges(server)[1]?.map(({ price }) => price)).toEqual([1111, 2222]);
});
