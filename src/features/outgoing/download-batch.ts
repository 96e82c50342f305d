import { t } from 'i18next';

import type { PaymentBatch } from '@/api/generated/model';
import { saveFile } from '@/lib/browser';
import { today } from '@/lib/dates';
import { reloadOnceFor } from '@/lib/missing-code';
import { toastFailure } from '@/ui/feedback/toast';

import { writeAbo } from './abo';

/** The bank is asked to pay on the day of the download. */
export async function downloadBatch(batch: PaymentBatch) {
  try {
    const [text, extension] =
      batch.currencyCode === 'CZK'
        ? [writeAbo(batch, today()), 'kpc']
        : [(await import('./pain')).writePain(batch, today()), 'xml'];
    saveFile(new Blob([text]), `batch-${batch.id}.${extension}`);
  } catch (failure) {
    reloadOnceFor(failure);
    toastFailure(t('admin.orders.download_failed'), failure);
  }
}
