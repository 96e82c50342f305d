import { expect, test } from 'vitest';

import { configure } from '@/testing/network';
import { allByRole, card, link, menu } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

test('in production the style guide is out of the menu, and its route works', async () => {
  configure({ environment: 'production' });
  await renderRoute('/admin/style-guide');
  expect(card('colors')).toBeVisible();
  expect(link('Translations', menu())).toBeVisible();
  expect(allByRole('link', /Style guide|Demo theme/, menu())).toHaveLength(0);
});
