import type { Page } from '@playwright/test';

import { BANK_DAY } from '@/testing/transfers';

import { writeCsv } from '../../mocks/areas/orders/statements/csv';
import type { Transfer } from '../../mocks/areas/orders/statements/transfer';
import { card, rows } from './helpers';
import { expect } from './test';

export const upload = (page: Page, content: string | Uint8Array) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'statement.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });

export const uploadTransfers = (page: Page, transfers: Transfer[]) =>
  upload(page, writeCsv(transfers, BANK_DAY));

/** The groups that show, each with its count. */
export const expectGroups = (page: Page, ...groups: string[]) =>
  expect(page.getByRole('navigation', { name: 'Sections' }).getByRole('button')).toHaveText(
    groups,
    {
      timeout: 120_000,
    },
  );

export const toReview = (page: Page) => rows(card(page, 'To review'));
