import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import { useListInvoices } from '@/api/generated/invoices';
import type { InvoiceTotals } from '@/api/generated/model';
import { readListState, toListParams } from '@/components/list/list-state';
import { labelOf } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import { totalsOf } from '@/lib/invoices';
import type { Search } from '@/lib/urls';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { KEEP_SHOWN } from '@/ui/table/paged-table';
import { Figure, Money } from '@/ui/values/values';

import { invoiceList } from './invoice-list';
import { KIND_LABELS } from './kinds';

type Totals = InvoiceTotals & { isNet?: boolean };

/** For each currency that has credit notes, the invoices less those. */
function netTotalsOf(totals: InvoiceTotals[]): Totals[] {
  const credited = totals.filter(({ kind }) => kind === 'credit-note');
  return credited.flatMap((notes) => {
    const invoices = totals.find(
      ({ kind, currencyCode }) => kind === 'invoice' && currencyCode === notes.currencyCode,
    );
    if (!invoices) return [];
    const [net] = totalsOf([invoices, { ...notes, kind: 'invoice' }]);
    return net ? { ...net, count: invoices.count + notes.count, isNet: true } : [];
  });
}

const money = (
  field: 'priceWithoutVat' | 'vat' | 'priceWithVat',
  header: TextKey,
): Column<Totals> => ({
  id: field,
  header,
  layout: 'end',
  value: (totals) => totals[field],
  cell: (totals) => <Money amount={totals[field]} currency={totals} />,
});

const columns: Column<Totals>[] = [
  {
    id: 'kind',
    header: 'admin.invoices.kind',
    cell: ({ kind, isNet }) =>
      isNet ? <b>{t('admin.invoices.net')}</b> : labelOf(KIND_LABELS, kind),
  },
  { id: 'currency', header: 'admin.orders.currency', cell: ({ currencyCode }) => currencyCode },
  {
    id: 'count',
    header: 'admin.orders.documents',
    layout: 'end',
    cell: ({ count }) => <Figure value={count} />,
  },
  money('priceWithoutVat', 'admin.orders.without_vat'),
  money('vat', 'admin.orders.vat'),
  money('priceWithVat', 'admin.orders.with_vat'),
];

/**
 * Uses the list's query, whose loading and error states the list shows. Invoices and proformas are
 * summed separately, or a paid proforma would count twice.
 */
export function TotalsCard({ search }: { search: Search }) {
  const { t } = useTranslation();
  const { data, isPlaceholderData } = useListInvoices(
    toListParams(invoiceList, readListState(invoiceList, search)),
    KEEP_SHOWN,
  );
  const title = t('admin.invoices.totals');
  if (!data?.totals?.length) return null;

  return (
    <SectionCard title={title} hint={t('admin.invoices.totals_hint')}>
      <DataTable
        label={title}
        columns={columns}
        rows={[...data.totals, ...netTotalsOf(data.totals)]}
      />
      {isPlaceholderData && <ProcessingOverlay />}
    </SectionCard>
  );
}
