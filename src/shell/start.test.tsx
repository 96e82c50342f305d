import { expect, test } from 'vitest';

import { click } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { hold } from '@/testing/network';
import { ORDERS } from '@/testing/paths';
import { button, byText, rows } from '@/testing/queries';
import { reload, renderRoute } from '@/testing/render-route';

test('a config.json that never answers gives a message, and Retry starts the console', async () => {
  hold('/config.json', { times: 1 });
  await renderRoute(ORDERS);
  await passTime(10_000);
  expect(byText(/^\/config\.json did not load/)).toBeVisible();
  await click(button('Retry'));
  expect(rows()).toHaveLength(10);
});

test('the language outlives its cookie', async () => {
  await renderRoute('/error/404', { language: 'cs' });
  document.cookie = 'language=; path=/; max-age=-1';
  await reload();
  expect([document.documentElement.lang, document.cookie]).toEqual(['cs', 'language=cs']);

  document.cookie = 'language=en; path=/';
  await reload();
  expect(document.documentElement.lang).toBe('en');
});
