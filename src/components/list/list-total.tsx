import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import { formatSums } from '@/lib/money';
import { useIsPainted } from '@/ui/hooks/use-is-painted';
import styles from '@/ui/table/pagination.module.css';

import type { ListRow, PageOf } from './list';
import { toListParams } from './list-state';
import type { ListPartProps } from './use-list';

/** Up to this many rows are read only to be added up. */
const MOST_SUMMED = 250;

/** The sum of the list's amounts: of all its rows if that can be had, or else of this page. */
export function ListTotal<Row extends ListRow, Sort extends string, Filter extends object>({
  active: { list, state },
  page,
}: ListPartProps<Row, Sort, Filter> & { page: PageOf<Row> }) {
  const { t } = useTranslation();
  const column = list.columns.find(({ id }) => id === list.totalColumn);
  const isWhole = ({ data, pagination }: PageOf<Row>) =>
    data.length === pagination.totalCount && !pagination.isOpenEnded;
  const sent = page.sums?.length && column?.isSummedByServer ? page.sums : undefined;
  const isPainted = useIsPainted();
  const isNeeded =
    Boolean(column) && !sent && !isWhole(page) && page.pagination.totalCount <= MOST_SUMMED;
  const { data: whole } = useQuery({
    ...list.query(toListParams(list, { ...state, page: 1, size: MOST_SUMMED, sorting: undefined })),
    enabled: isNeeded && isPainted,
  });

  const summed = isNeeded && whole && isWhole(whole) ? whole : page;
  const sums = sent ?? column?.sum?.(summed.data);
  if (!column || !sums?.length) return null;
  return (
    <p className={styles.total}>
      {t((sent ?? isWhole(summed)) ? 'admin.list.sum_of_all' : 'admin.list.sum_of_page', {
        column: t(column.header),
      })}{' '}
      <b>{formatSums(sums)}</b>
    </p>
  );
}
