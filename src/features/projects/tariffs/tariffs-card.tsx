import { useQueries } from '@tanstack/react-query';
import { t } from 'i18next';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Product, Project, ProjectProduct } from '@/api/generated/model';
import { getGetProductQueryOptions } from '@/api/generated/products';
import { getEndTariffMutationOptions } from '@/api/generated/projects';
import type { Action } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { RecordActions } from '@/components/actions/record-actions';
import { useRowActions } from '@/components/actions/row-actions';
import { inLanguage, PRODUCT_TYPE_LABELS } from '@/components/product-labels';
import { RecordLink } from '@/components/record-link';
import { formatSpan, labelOf } from '@/i18n/labels';
import { hasStatus, requireId } from '@/lib/failure';
import { formatDateTime } from '@/lib/format';
import { keyOf } from '@/lib/objects';
import { hasEnded, isRunning } from '@/lib/tariffs';
import { RefreshError, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Badge } from '@/ui/values/badge';
import { Numeric } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

import { OrderLink } from '../order-link';
import { assignTariff, ProlongDialog } from '../project-actions';
import { DatesDialog } from './dates-dialog';
import { isDemo, orderOf } from './rules';

/** A tariff with its product, which is missing if it could not be looked up. */
type Tariff = ProjectProduct & { product: Product | undefined };

function productNameOf({ productId, product, productName, productNameCs }: Tariff) {
  if (!productId) return t('admin.tariffs.no_product');
  return (
    inLanguage(product?.name ?? productName, product?.nameCs ?? productNameCs) ??
    t('admin.tariffs.unknown_product')
  );
}

const isDemoRow = (tariff: Tariff) => isDemo(tariff, tariff.product?.name);

const isEditable = (tariff: Tariff) => tariff.id !== undefined && !isDemoRow(tariff);

function Validity({ tariff }: { tariff: Tariff }) {
  const { t } = useTranslation();
  const now = new Date();
  return (
    <Numeric isFaint={hasEnded(tariff, now)}>
      {formatSpan(tariff.validFrom, tariff.validTo, formatDateTime) ?? t('admin.tariffs.no_dates')}
      {isRunning(tariff, now) && (
        <Badge color="green" isTrailing>
          {t('admin.tariffs.running')}
        </Badge>
      )}
    </Numeric>
  );
}

const tariffColumns = (project: Project): Column<Tariff>[] => [
  {
    id: 'type',
    header: 'admin.projects.type',
    cell: ({ product }) =>
      labelOf(PRODUCT_TYPE_LABELS, product?.productType) ?? t('admin.tariffs.unknown_type'),
  },
  {
    id: 'product',
    header: 'admin.tariffs.product',
    cell: (tariff) => (
      <RecordLink kind="product" id={tariff.productId}>
        {productNameOf(tariff)}
      </RecordLink>
    ),
  },
  {
    id: 'validity',
    header: 'admin.tariffs.validity',
    cell: (tariff) => <Validity tariff={tariff} />,
  },
  {
    id: 'order',
    header: 'admin.orders.order',
    cell(tariff) {
      const id = isDemoRow(tariff) ? undefined : orderOf(tariff, project);
      return id ? <OrderLink projectId={project.id} id={id} /> : <Dash />;
    },
  },
];

const tariffActions: Action<Tariff>[] = [
  { label: 'admin.tariffs.prolong', isOffered: isDemoRow, Dialog: ProlongDialog },
  {
    label: 'admin.tariffs.change_dates',
    isOffered: isEditable,
    needs: 'updateTariff',
    Dialog: DatesDialog,
  },
  {
    label: 'admin.tariffs.end',
    isOffered: (tariff) => isEditable(tariff) && !hasEnded(tariff, new Date()),
    ...mutates(getEndTariffMutationOptions, (tariff) => ({ id: requireId(tariff) })),
    question: { text: 'admin.tariffs.end_text' },
    done: 'admin.tariffs.ended',
  },
];

export function TariffsCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  const tariffs = project.projectProducts ?? [];
  const productIds = [...new Set(tariffs.map(({ productId }) => productId))].filter(Boolean);
  const products = useQueries({ queries: productIds.map((id) => getGetProductQueryOptions(id)) });
  const failed = products.find(({ error }) => error && !hasStatus(error, 404));
  const actions = useRowActions(tariffActions, productNameOf);
  const title = t('admin.tariffs.title');

  const rows = tariffs
    .map((tariff) => ({ ...tariff, product: products[productIds.indexOf(tariff.productId)]?.data }))
    .reverse();

  return (
    <SectionCard
      title={title}
      actions={
        <RecordActions
          record={project}
          name={project.name}
          actions={[{ ...assignTariff, label: 'admin.tariffs.add', icon: Plus }]}
        />
      }
    >
      {failed && <RefreshError query={failed} />}
      {products.some(({ isFetched }) => !isFetched) ? (
        <SkeletonRows count={Math.min(rows.length + 1, 10)} height="6" />
      ) : (
        <DataTable
          label={title}
          columns={[...tariffColumns(project), actions.column]}
          rows={rows}
          rowId={keyOf}
          maxHeight="17.5rem"
          emptyText={t('admin.tariffs.empty')}
        />
      )}
      {actions.dialog}
    </SectionCard>
  );
}
