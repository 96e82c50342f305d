import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { settle } from '@/testing/clock';
import {
  allByRole,
  button,
  byText,
  dialog,
  main,
  role,
  searchBox,
  toasts,
} from '@/testing/queries';
import { expectLasting, renderRoute } from '@/testing/render-route';

import { drawPng } from '../../../mocks/areas/products/seed/images';

const IMAGES = '/admin/images';
const PNG = Buffer.from(drawPng([0, 0, 0], 2));
const tiles = () => allByRole('listitem', undefined, role('list', 'Images'));

test('a dropped image is uploaded, found, linked to and deleted', async () => {
  await renderRoute(IMAGES);
  expect(tiles()).toHaveLength(4);
  fireEvent.drop(main(), {
    dataTransfer: { types: ['Files'], files: [new File([PNG], 'Žába.png')] },
  });
  await settle();
  expect(tiles()).toHaveLength(5);
  await fill(searchBox(), 'zaba');
  expect(tiles()).toHaveLength(1);

  await click(button('Copy link: Žába'));
  expect(toasts()).toContain('Text copied.');
  const copied = await fetch(await navigator.clipboard.readText());
  expect(Buffer.from(await copied.arrayBuffer())).toEqual(PNG);

  await click(button('Delete: Žába'));
  await click(button('Delete', dialog()));
  await expectLasting(() => expect(byText('Nothing matches')).toBeVisible());
});

test('an image in use is not deleted, and its products are listed', async () => {
  await renderRoute(IMAGES);
  await click(button('Delete: Databáze'));
  expect(dialog()).toContainText(
    'It is used by: Database 10k rows, Database 100k rows, Database 1k rows.',
  );
  expect(button('Delete', dialog())).toBeBlocked();
});
