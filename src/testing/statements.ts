import { writeCsv } from '../../mocks/areas/orders/statements/csv';
import type { Transfer } from '../../mocks/areas/orders/statements/transfer';
import { upload } from './actions';
import { allByRole, card, rows, sections } from './queries';
import { BANK_DAY } from './transfers';

export const uploadStatement = (content: BlobPart) => upload(new File([content], 'statement.txt'));

export const uploadTransfers = (transfers: Transfer[]) =>
  uploadStatement(Buffer.from(writeCsv(transfers, BANK_DAY)));

/** The groups of movements on show, each named with its count. */
export const groups = () => allByRole('button', undefined, sections());

export const toReview = () => rows(card('To review'));
