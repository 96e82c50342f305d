import { t } from 'i18next';

import type { ListPricesParams, Price } from '@/api/generated/model';
import { useListPrices } from '@/api/generated/pricing';
import { useListProducts } from '@/api/generated/products';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { getLanguage } from '@/i18n/language';
import { useHolds } from '@/session/current-user';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { DataTable } from '@/ui/table/data-table';
import { Faint, Numeric } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

import { type Cell, priceOf, priceText } from './cells';
import { priceColumns } from './price-columns';
import { PriceGrid } from './price-grid';

function showPrice(cell: Cell) {
  const text = priceText(cell, priceOf(cell));
  if (text) return <Numeric>{text}</Numeric>;
  return cell.serviceCode ? <Dash /> : <Faint>{t('admin.prices.not_for_sale')}</Faint>;
}

/** Falls back to the price's English product name while the products load. */
function useProductNaming(isShown: boolean) {
  const isCzech = getLanguage() === 'cs';
  const { data } = useListProducts(WHOLE_LIST, { query: { enabled: isShown && isCzech } });
  const names = new Map(isCzech ? data?.data.map(({ id, nameCs }) => [id, nameCs]) : []);
  return (price: Price) => {
    const productName = names.get(price.productId);
    return productName ? { ...price, productName } : price;
  };
}

/** The prices of one level, or of one product. */
export function PricesCard(params: ListPricesParams) {
  const query = useListPrices(params);
  const mayEdit = useHolds('{area}.products');
  const rowKind = params.levelId ? 'product' : 'priceLevel';
  const named = useProductNaming(rowKind === 'product');
  const title = t('admin.prices.title');

  return (
    <SectionCard title={title} hint={t('admin.prices.hint')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={params.levelId ? 10 : 3} />}>
        {(rows) =>
          mayEdit && rows.length > 0 ? (
            <PriceGrid params={params} rowKind={rowKind} rows={rows.map(named)} />
          ) : (
            <DataTable
              label={title}
              columns={priceColumns(rowKind, rows, showPrice)}
              rows={rows.map(named)}
              emptyText={t(params.levelId ? 'admin.products.empty' : 'admin.levels.empty')}
            />
          )
        }
      </QueryContent>
    </SectionCard>
  );
}
