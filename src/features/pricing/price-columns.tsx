import { t } from 'i18next';
import type { ReactNode } from 'react';

import type { Price } from '@/api/generated/model';
import { SERVICE_LABELS, serviceName } from '@/components/product-labels';
import { RecordLink } from '@/components/record-link';
import { isKeyOf } from '@/lib/objects';
import type { Column } from '@/ui/table/column';
import { Badge } from '@/ui/values/badge';
import { Faint } from '@/ui/values/text';

import { type Cell, cellAt, COLUMNS } from './cells';

/** What the rows of a grid are: the products of a level, or the levels of a product. */
export type RowKind = 'product' | 'priceLevel';

export function cellLabel(rowKind: RowKind, { row, serviceCode }: Cell) {
  const name = rowKind === 'product' ? row.productName : row.levelName;
  return serviceCode
    ? t('admin.prices.over_limit_of', { name, service: serviceName(serviceCode) })
    : name;
}

const NAME_COLUMNS: Record<RowKind, Column<Price>> = {
  product: {
    id: 'product',
    header: 'admin.products.product',
    cell: ({ productId, productName, productState }) => (
      <>
        <RecordLink kind="product" id={productId}>
          {productName}
        </RecordLink>
        {productState === 'retired' && (
          <Badge color="gray" isTrailing>
            {t('admin.products.state.retired')}
          </Badge>
        )}
      </>
    ),
  },
  priceLevel: {
    id: 'level',
    header: 'admin.levels.level',
    cell: ({ levelId, levelName }) => (
      <RecordLink kind="priceLevel" id={levelId}>
        {levelName}
      </RecordLink>
    ),
  },
};

export function priceColumns(
  rowKind: RowKind,
  rows: Price[],
  renderCell: (cell: Cell) => ReactNode,
): Column<Price>[] {
  const codes = rows.some((row) => row.overlimitPrices) ? COLUMNS : [undefined];

  return [
    NAME_COLUMNS[rowKind],
    {
      id: 'currency',
      header: 'admin.orders.currency',
      cell: ({ currencyCode }) => <Faint>{currencyCode}</Faint>,
    },
    ...codes.map((code): Column<Price> => ({
      id: code ?? 'price',
      header: isKeyOf(SERVICE_LABELS, code) ? `admin.prices.over.${code}` : 'admin.products.price',
      layout: 'end',
      cell(row) {
        const cell = cellAt(row, code);
        return cell && renderCell(cell);
      },
    })),
  ];
}
