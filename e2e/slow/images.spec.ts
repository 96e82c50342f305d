import { drawPng } from '../../mocks/areas/products/seed/images';
import { button, card, dialog, expectLasting, hold, searchBox, toasts } from '../support/helpers';
import { expect, test } from '../support/test';

const IMAGES = '/admin/images';
const PNG = drawPng([0, 0, 0], 2);
const tiles = (page) => page.getByRole('list', { name: 'Images' }).getByRole('listitem');
const file = (name, buffer) => ({ name, buffer, mimeType: 'image/png' });

test('several files are uploaded with progress, and the rest refused by name and reason', async ({
  page,
  server,
}) => {
  await page.goto(IMAGES);
  await expect(tiles(page)).toHaveCount(4);
  const drawn = (type) =>
    page
      .evaluate((mime) => document.createElement('canvas').toDataURL(mime).split(',')[1], type)
      .then((text) => Buffer.from(text, 'base64'));
  const files = [
    file('Léto.png', PNG),
    file('photo.jpg', await drawn('image/jpeg')),
    file('misnamed.txt', await drawn('image/webp')),
    file('logo.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')),
    file('huge.png', Buffer.concat([PNG, Buffer.alloc(5 * 1024 * 1024)])),
  ];
  const upload = await hold(page, /products\/images$/, { times: 1 });
  await page.getByLabel('Image files').setInputFiles(files);
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/0 of 5/);
  upload.release();

  await expect(card(page, 'Uploads').getByRole('listitem')).toHaveText([
    'Léto.png Uploaded',
    'photo.jpg Uploaded',
    'misnamed.txt Uploaded',
    'logo.png It is not a PNG, JPEG or WebP image.',
    'huge.png It is larger than 5 MB.',
  ]);
  expect(server.callsTo('uploadProductImage')).toHaveLength(3);
  await expectLasting(page, () =>
    expect(tiles(page)).toContainText([/misnamed.*300 × 150/, /photo/, /Léto0,1 kB · 96 × 96/]),
  );
});

test('a dropped image is uploaded, found, linked to and deleted', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  await page.goto(IMAGES);
  await expect(tiles(page)).toHaveCount(4);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Žába.png'));
      return transfer;
    },
    [...PNG],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(tiles(page)).toHaveCount(5);
  await searchBox(page).fill('zaba');
  await expect(tiles(page)).toHaveCount(1);

  await button(page, 'Copy link: Žába').click();
  await expect(toasts(page)).toContainText('Text copied.');
  const copied = await page.request.get(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await copied.body()).toEqual(PNG);

  await button(page, 'Delete: Žába').click();
  await button(dialog(page), 'Delete').click();
  await expectLasting(page, () => expect(page.getByText('Nothing matches')).toBeVisible());
});

test('an image in use is not deleted, and its products are listed', async ({ page }) => {
  await page.goto(IMAGES);
  await button(page, 'Delete: Databáze').click();
  await expect(dialog(page)).toContainText('It is used by: Database 10k rows, Database 100k rows.');
  await expect(button(dialog(page), 'Delete')).toBeDisabled();
});
