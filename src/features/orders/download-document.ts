import { t } from 'i18next';

import { downloadPdf } from '@/api/documents';
import type { Order } from '@/api/generated/model';
import { saveFile } from '@/lib/browser';
import { pdfName } from '@/lib/orders';
import { toastFailure } from '@/ui/feedback/toast';

export type DocumentKind = 'invoice' | 'proforma';

export async function downloadDocument(order: Order, kind: DocumentKind) {
  const number = order[`${kind}Number`];
  const link = order[`${kind}Link`];
  if (!number || !link) return toastFailure(t(`admin.orders.no_${kind}_data`));
  await savePdf({ number, link });
}

export async function savePdf({ number, link }: { number: string; link: string }) {
  try {
    saveFile(await downloadPdf(link), pdfName(number));
  } catch (failure) {
    toastFailure(t('admin.orders.download_failed'), failure);
  }
}
