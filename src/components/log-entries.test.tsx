import { expect, test, vi } from 'vitest';

import { click } from '@/testing/actions';
import { settle } from '@/testing/clock';
import { watchDownloads } from '@/testing/downloads';
import { rewrite } from '@/testing/network';
import { all, allByText, button, byText, dialog, hasText, rows, toasts } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

async function openLog(eventData) {
  rewrite('/api/logs', ({ data }) => ({
    data: [{ ...data[0], eventData }],
    pagination: { offset: 0, limit: 10, totalCount: 1 },
  }));
  await renderRoute('/admin/logs');
}

async function show(eventData) {
  await openLog(eventData);
  await click(button('Show', rows()[0]));
}

const branch = (name) => all('summary').find((summary) => hasText(summary, name));
const more = () => byText(/^Show more/);

test('of 5 MB of event data, branches open on demand, and long ones in parts', async () => {
  const items = Array.from({ length: 100_000 }, (_, id) => ({
    id,
    mail: `user-${id}@firma.example`,
    ok: true,
  }));
  await show({ items });
  expect(all('summary')).toHaveText(['items']);

  await click(branch('items'));
  expect(all('summary')).toHaveLength(101);
  expect(more()).toHaveText('Show more (100 of 100 000 shown)');
  await click(more());
  await click(branch('199'));
  expect(allByText(/^mail: /)).toHaveText(['mail: "user-199@firma.example"']);
  expect(all('tbody *').length).toBeLessThan(1000);
});

test('a long list of changes shows in parts', async () => {
  const change = (price) => ({ before: { price }, after: { price: price + 1 } });
  await show({ changes: Array.from({ length: 150 }, (_, price) => change(price)) });
  expect(all('tbody li')).toHaveLength(100);
  await click(more());
  expect(all('tbody li').at(-1)).toHaveText('price: 149 → 150');
  expect(allByText(/^Show more/)).toHaveLength(0);
});

test('a long text shows in parts', async () => {
  await show({ body: `${'a'.repeat(6000)}END` });
  expect(rows()[1].textContent).not.toContain('END');
  await click(more());
  expect(rows()[1].textContent).toContain('aEND"');
});

test('an export says that Excel’s limit cut a text', async () => {
  const files = watchDownloads();
  await openLog({ body: 'a'.repeat(40_000) });
  await click(button('Export'));
  await click(button('Export', dialog()));
  await vi.waitUntil(() => files.length > 0, 30_000);
  await settle();
  expect(toasts()).toContain('only 32 767 characters. Texts cut short: 1.');
});
