import type { Page } from '@playwright/test';

import { writeCsv } from '../mocks/areas/orders/statements/csv';
import { transferFor } from '../mocks/areas/orders/statements/samples';
import type { Transfer } from '../mocks/areas/orders/statements/transfer';
import { card, rows } from './support/helpers';
import { expect, type Server } from './support/test';

export const IMPORT = '/validation/orders/import';
export const PAY_CALL = /mark-payment-as-paid/;
export const BANK_DAY = '2026-07-17';

/** Adds open orders of 1 197,90 Kč, and gives the transfer that pays each. */
export function addOrders({ sandbox, findOrder }: Server, count: number, fields = {}) {
  const model = findOrder({ status: 'waiting-payment', currencyCode: 'CZK', priceWithoutVat: 990 });
  return Array.from({ length: count }, () => {
    const order = sandbox.store.insert('orders', (id) => ({
      ...model,
      id,
      number: `OBJ-${100_000 + id}`,
      variableSymbol: String(7_000_000 + id),
      createdAt: '2026-07-10T08:00:00.000Z',
      ...fields,
    }));
    return { ...transferFor(order, BANK_DAY), order };
  });
}

export const upload = (page: Page, content: string | Uint8Array) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'statement.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });

export const uploadTransfers = (page: Page, transfers: Transfer[]) =>
  upload(page, writeCsv(transfers, BANK_DAY));

/** The groups that show, each with its count. */
export const expectGroups = (page: Page, ...groups: string[]) =>
  expect(page.getByRole('navigation', { name: 'Sections' }).getByRole('button')).toHaveText(groups);

export const toReview = (page: Page) => rows(card(page, 'To review'));
