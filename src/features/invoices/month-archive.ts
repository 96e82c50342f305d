import type { QueryClient } from '@tanstack/react-query';
import { strToU8, zipSync } from 'fflate';
import { t } from 'i18next';
import pMap from 'p-map';

import { downloadPdf } from '@/api/documents';
import { getGetSupplierQueryOptions, getListInvoicesQueryOptions } from '@/api/generated/invoices';
import type { Invoice, InvoicePage, ListInvoicesParams } from '@/api/generated/model';
import { readAll } from '@/api/lists/read-all';
import { reread } from '@/api/prefetch';
import { serverChanged } from '@/api/send';
import { writeXlsx } from '@/components/list/export/xlsx';
import { describeFailure } from '@/i18n/describe-failure';
import { isUnsupported, Refused } from '@/lib/failure';
import { pdfName } from '@/lib/orders';

import { writeIsdoc } from './isdoc';
import { summarySheets } from './summary';

const CONCURRENCY = 4;
/** The archive is built in memory. */
const MOST_DOCUMENTS = 5000;

interface Work {
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

async function listDocuments(queryClient: QueryClient, params: ListInvoicesParams) {
  const documents: Invoice[] = [];
  serverChanged.set(undefined);
  for await (const page of readAll<Invoice>((paging) =>
    reread<InvoicePage>(queryClient, getListInvoicesQueryOptions({ ...params, ...paging })),
  )) {
    documents.push(...page);
    if (documents.length > MOST_DOCUMENTS)
      throw new Refused(t('admin.invoices.zip.too_large', { limit: MOST_DOCUMENTS }));
  }
  if (documents.length === 0) throw new Refused(t('admin.invoices.zip.none'));
  return documents;
}

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** The ISDOC files by name, and how many documents lack the data for one. */
async function isdocFilesOf(queryClient: QueryClient, documents: Invoice[]) {
  const taxed = documents.filter(({ kind }) => kind !== 'proforma');
  const supplier = await queryClient.query(getGetSupplierQueryOptions()).catch((error: unknown) => {
    if (!isUnsupported(error)) throw error;
  });
  const entries = taxed.flatMap((document) => {
    const text = supplier && writeIsdoc(document, supplier);
    const name = `isdoc/${pdfName(document.number).replace(/pdf$/, 'isdoc')}`;
    return text ? [[name, strToU8(text)] as const] : [];
  });
  const files = Object.fromEntries(entries);
  return { files, missing: taxed.length - Object.keys(files).length };
}

/** Fails if any PDF is missing, since an incomplete archive would look complete. */
export async function buildArchive(
  queryClient: QueryClient,
  params: ListInvoicesParams,
  { signal, onProgress }: Work,
) {
  const documents = await listDocuments(queryClient, params);
  const files: Record<string, Uint8Array> = {};

  async function add({ id, link, number, isCanceled }: Invoice) {
    const pdf = await downloadPdf(link).catch((failure: unknown) => {
      throw new Refused(`${number}: ${describeFailure(failure)}`);
    });
    const content = await bytesOf(pdf);
    const pathOf = (name: string) => `${isCanceled ? 'cancelled/' : ''}${pdfName(name)}`;
    // An invoice and a proforma may share a number.
    files[pathOf(pathOf(number) in files ? `${number}-${id}` : number)] = content;
    onProgress(Object.keys(files).length, documents.length);
  }

  await pMap(documents, add, { concurrency: CONCURRENCY, signal });
  const isdoc = await isdocFilesOf(queryClient, documents);
  const summary = await bytesOf(await writeXlsx(...summarySheets(documents)));
  // PDFs, which are nearly all of it, are compressed already.
  const zip = zipSync({ ...files, ...isdoc.files, 'summary.xlsx': summary }, { level: 0 });
  return {
    archive: new Blob([new Uint8Array(zip)], { type: 'application/zip' }),
    withoutIsdoc: isdoc.missing,
  };
}
