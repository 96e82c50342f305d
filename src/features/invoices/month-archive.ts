import type { QueryClient } from '@tanstack/react-query';
import { zipSync } from 'fflate';
import { t } from 'i18next';
import pMap from 'p-map';

import { downloadPdf } from '@/api/documents';
import { getListInvoicesQueryOptions } from '@/api/generated/invoices';
import { type Invoice, type InvoiceFilter, type InvoicePage } from '@/api/generated/model';
import { readAll } from '@/api/lists/read-all';
import { reread } from '@/api/prefetch';
import { serverChanged } from '@/api/send';
import { describeFailure } from '@/i18n/describe-failure';
import { Refused } from '@/lib/failure';
import { pdfName } from '@/lib/orders';

const CONCURRENCY = 4;
/** The archive is built in memory. */
const MOST_DOCUMENTS = 5000;

interface Work {
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

async function listDocuments(queryClient: QueryClient, filter: InvoiceFilter) {
  const documents: Invoice[] = [];
  serverChanged.set(undefined);
  for await (const page of readAll<Invoice>((paging) =>
    reread<InvoicePage>(queryClient, getListInvoicesQueryOptions({ ...paging, filter })),
  )) {
    documents.push(...page);
    if (documents.length > MOST_DOCUMENTS)
      throw new Refused(t('admin.invoices.zip.too_large', { limit: MOST_DOCUMENTS }));
  }
  if (documents.length === 0) throw new Refused(t('admin.invoices.zip.none'));
  return documents;
}

/** Fails if any PDF is missing, since an incomplete archive would look complete. */
export async function buildArchive(
  queryClient: QueryClient,
  filter: InvoiceFilter,
  { signal, onProgress }: Work,
) {
  const documents = await listDocuments(queryClient, filter);
  const files: Record<string, Uint8Array> = {};

  async function add({ id, link, number, isCanceled }: Invoice) {
    const pdf = await downloadPdf(link).catch((failure: unknown) => {
      throw new Refused(`${number}: ${describeFailure(failure)}`);
    });
    const content = new Uint8Array(await pdf.arrayBuffer());
    const pathOf = (name: string) => `${isCanceled ? 'cancelled/' : ''}${pdfName(name)}`;
    // An invoice and a proforma may share a number.
    files[pathOf(pathOf(number) in files ? `${number}-${id}` : number)] = content;
    onProgress(Object.keys(files).length, documents.length);
  }

  await pMap(documents, add, { concurrency: CONCURRENCY, signal });
  // PDFs are compressed already.
  return new Blob([new Uint8Array(zipSync(files, { level: 0 }))], { type: 'application/zip' });
}
