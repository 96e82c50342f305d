import { useTranslation } from 'react-i18next';

import { useListConversions } from '@/api/generated/affiliates';
import type { ConversionFilter } from '@/api/generated/model';
import { keyOf } from '@/lib/objects';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';

import { conversionColumns, conversionList } from './conversion-list';

/** The conversions of one partner, or those that one customer's orders made. */
export function ConversionsCard(filter: Pick<ConversionFilter, 'partnerId' | 'customerId'>) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListConversions({ ...paging.params, filter }, KEEP_SHOWN);

  return (
    <PagedCard
      title={t(filter.partnerId ? 'admin.conversions.title' : 'admin.conversions.of_customer')}
      query={query}
      paging={paging}
      columns={conversionColumns(filter.partnerId ? 'customer' : 'partner')}
      rowId={keyOf}
      rowLink={conversionList.rowLink}
      emptyText={t(
        filter.partnerId ? 'admin.conversions.empty' : 'admin.conversions.none_of_customer',
      )}
    />
  );
}
