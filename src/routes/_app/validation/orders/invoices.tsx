import { createFileRoute } from '@tanstack/react-router';
import { FolderDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { invoiceList, type InvoiceListSearch } from '@/features/invoices/invoice-list';
import { TAX_DATE_FILTER } from '@/features/invoices/months';
import { TotalsCard } from '@/features/invoices/totals-card';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { onDemand } from '@/ui/feedback/on-demand';
const ArchiveDialog = onDemand(() => import('@/features/invoices/archive-dialog'));

export const Route = createFileRoute('/_app/validation/orders/invoices')({
  validateSearch: listSearch<InvoiceListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, invoiceList, deps),
  component: InvoicesPage,
});

function InvoicesPage() {
  const { t } = useTranslation();
  const has = useServerHas();
  const search = Route.useSearch();
  const download = (
    <DialogButton dialog={(close) => <ArchiveDialog search={search} onClose={close} />}>
      <FolderDown />
      {t('admin.invoices.zip.title')}
    </DialogButton>
  );

  return (
    <ListPage
      list={invoiceList}
      note={
        has('listInvoices')
          ? !has(TAX_DATE_FILTER) && t('admin.invoices.by_issue')
          : t('admin.invoices.from_orders')
      }
      actions={download}
      summary={<TotalsCard search={search} />}
    />
  );
}
