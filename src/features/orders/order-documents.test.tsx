import { describe, expect, test, vi } from 'vitest';

import { click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { fail, server } from '@/testing/network';
import { orderPath } from '@/testing/paths';
import { button, card, toasts } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

describe('an invoice', () => {
  const invoiceButton = () => button('Download invoice', card('Documents'));

  async function openPaidOrder(fields = {}) {
    const order = server.sandbox.store.update(
      'orders',
      server.findOrder({ status: 'done' }).id,
      fields,
    );
    await renderRoute(orderPath(order));
    expect(invoiceButton()).toBeVisible();
    return order;
  }

  test('is not saved when its link answers an error or a page', async () => {
    allowErrors(/500/);
    const save = vi.spyOn(URL, 'createObjectURL');
    await openPaidOrder();
    for (const [status, reason] of [
      [500, 'error 500'],
      [200, 'could not be read'],
    ]) {
      fail(/documents/, status, { message: 'No PDF' });
      await click(invoiceButton());
      expect(toasts()).toContain(reason);
    }
    expect(save).not.toHaveBeenCalled();
  });

  test('needs both a number and a link', async () => {
    await openPaidOrder({
      invoiceLink: null,
      proformaNumber: null,
      proformaLink: '/x.pdf',
    });
    await click(invoiceButton());
    expect(toasts()).toContain('Failed to download: No valid invoice data available');
    await click(button('Download proforma'));
    expect(toasts()).toContain('Failed to download: No valid proforma data available');
  });
});
