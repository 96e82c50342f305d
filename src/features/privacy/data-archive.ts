import type { QueryClient } from '@tanstack/react-query';
import { strToU8, zipSync } from 'fflate';
import { t } from 'i18next';
import pMap from 'p-map';

import { downloadPdf } from '@/api/documents';
import type { Customer, Order, StaffMember } from '@/api/generated/model';
import { serverChanged } from '@/api/send';
import { describeFailure } from '@/i18n/describe-failure';
import type { Capability } from '@/lib/capabilities';
import { Refused } from '@/lib/failure';
import { formatDateTime } from '@/lib/format';
import { isKeyOf } from '@/lib/objects';
import { pdfName } from '@/lib/orders';
import { personName } from '@/lib/people';
import { CAPABILITY_LABELS, holds } from '@/session/access';

import { CONCURRENCY, readersFor } from './parts';

const documentsOf = (order: Order) =>
  [
    { folder: 'proformas', number: order.proformaNumber, link: order.proformaLink },
    { folder: 'invoices', number: order.invoiceNumber, link: order.invoiceLink },
    ...(order.corrections ?? []).map(({ number, link }) => ({ folder: 'invoices', number, link })),
  ].flatMap(({ folder, number, link }) => (number ? { folder, number, link } : []));

interface Work {
  queryClient: QueryClient;
  user: StaffMember;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

/** One JSON file for each part, the PDFs, and a README that names whatever could not be read. */
export async function buildDataArchive(
  customer: Customer,
  { queryClient, user, signal, onProgress }: Work,
) {
  serverChanged.set(undefined);
  const { parts, orders } = readersFor(queryClient, customer, signal);
  const files: Record<string, Uint8Array> = {};
  const included: string[] = [];
  const missing: string[] = [];

  async function attempt(label: string, capability: Capability, add: () => Promise<void>) {
    try {
      if (!holds(user, capability))
        throw new Refused(
          t('admin.shell.refused_hint', { capability: t(CAPABILITY_LABELS[capability]) }),
        );
      await add();
    } catch (failure) {
      signal.throwIfAborted();
      missing.push(`${label}: ${describeFailure(failure)}`);
    }
  }

  const addDocument = ({ folder, number, link }: ReturnType<typeof documentsOf>[number]) =>
    attempt(number, '{area}.orders', async () => {
      if (!link) throw new Refused(t('admin.privacy.no_link'));
      const pdf = await downloadPdf(link);
      files[`${folder}/${pdfName(number)}`] = new Uint8Array(await pdf.arrayBuffer());
    });

  const names = Object.keys(parts).filter((name) => isKeyOf(parts, name));
  for (const [done, name] of names.entries()) {
    signal.throwIfAborted();
    onProgress(done, names.length + 1);
    const [capability, read] = parts[name];
    const label = t(`admin.privacy.part.${name}`);
    await attempt(label, capability, async () => {
      files[`${name}.json`] = strToU8(JSON.stringify(await read(), null, 2));
      included.push(`${name}.json: ${label}`);
    });
  }

  onProgress(names.length, names.length + 1);
  await attempt(t('admin.privacy.part.documents'), '{area}.orders', async () => {
    await pMap((await orders()).flatMap(documentsOf), addDocument, {
      concurrency: CONCURRENCY,
      signal,
    });
    included.push(`invoices/, proformas/: ${t('admin.privacy.part.documents')}`);
  });

  const list = (heading: string, lines: string[]) =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `- ${line}`)] : [];
  const readme = [
    t('admin.privacy.readme', {
      name: personName(customer),
      date: formatDateTime(new Date().toISOString()),
    }),
    ...list(t('admin.privacy.included'), included),
    ...list(t('admin.privacy.missing'), missing),
    '',
    t('admin.privacy.not_covered'),
  ];
  const zip = zipSync({ 'README.txt': strToU8(readme.join('\r\n')), ...files });
  return { archive: new Blob([new Uint8Array(zip)], { type: 'application/zip' }), missing };
}
