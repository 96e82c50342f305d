import { expect, test, vi } from 'vitest';

import { click, upload } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { requestsTo } from '@/testing/network';
import { IMPORT, ORDERS } from '@/testing/paths';
import { button, dialog, main } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

const pageLoads = () => requestsTo('/config.json').length;

function failWorkersWith(event) {
  allowErrors(/did not load|Out of memory/);
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      timer = setTimeout(() => this.dispatchEvent(event()));
      postMessage = vi.fn();
      terminate = vi.fn();
    },
  );
}

const removeWorkers = () => failWorkersWith(() => new Event('error'));

async function exportOrders() {
  await click(button('Export'));
  await click(button('Export', dialog()));
}

test('an export whose writer is gone reloads once, and then says why', async () => {
  removeWorkers();
  await renderRoute(ORDERS);
  await exportOrders();
  expect(pageLoads()).toBe(2);
  await exportOrders();
  expect(pageLoads()).toBe(2);
  expect(dialog()).toContainText('No file was saved. A part of the console did not load.');
});

test('it never reloads over unsaved input', async () => {
  removeWorkers();
  await renderRoute(ORDERS);
  vi.spyOn(await import('./unsaved'), 'hasUnsavedChanges').mockReturnValue(true);
  await exportOrders();
  expect(pageLoads()).toBe(1);
  expect(dialog()).toContainText('Save your work and reload the page.');
});

test('a writer that throws reloads nothing', async () => {
  failWorkersWith(() => new ErrorEvent('error', { message: 'Out of memory' }));
  await renderRoute(ORDERS);
  await exportOrders();
  expect(pageLoads()).toBe(1);
  expect(dialog()).toContainText('something it did not expect');
});

test('the same holds for the statement reader', async () => {
  removeWorkers();
  await renderRoute(IMPORT);
  for (let tries = 0; tries < 2; tries += 1) await upload(new File(['a;b'], 'bank.csv'));
  expect(pageLoads()).toBe(2);
  expect(main()).toContainText('A part of the console did not load.');
});
