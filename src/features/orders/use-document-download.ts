import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { downloadPdf } from '@/api/documents';
import type { Order } from '@/api/generated/model';
import { saveFile } from '@/lib/browser';
import { pdfName } from '@/lib/orders';
import { toastFailure } from '@/ui/feedback/toast';

export type DocumentKind = 'invoice' | 'proforma';

export function useDocumentDownload(order: Order, kind: DocumentKind) {
  const { t } = useTranslation();
  const [isPending, setPending] = useState(false);
  const number = order[`${kind}Number`];
  const link = order[`${kind}Link`];

  function download() {
    if (!number || !link) {
      toastFailure(t(`admin.orders.no_${kind}_data`));
      return;
    }
    setPending(true);
    downloadPdf(link)
      .then((pdf) => saveFile(pdf, pdfName(number)))
      .catch((error: unknown) => toastFailure(t('admin.orders.download_failed'), error))
      .finally(() => setPending(false));
  }

  return { download, isPending };
}
