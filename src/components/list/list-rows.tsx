import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { TableView } from '@/ui/table/data-table';
import { Pagination } from '@/ui/table/pagination';
import type { Table } from '@/ui/table/use-data-table';

import type { ListRow, PageOf } from './list';
import { preferredPageSize } from './list-state';
import { ListTotal } from './list-total';
import { type ListPartProps, pageParams } from './use-list';

const skeleton = <SkeletonRows count={10} height="6" />;

const hasId = ({ id }: ListRow) => id !== undefined;

/** The table and its pagination, or the loading, error or empty state. */
export function ListRows<Row extends ListRow, Sort extends string, Filter extends object>({
  active,
  table,
}: ListPartProps<Row, Sort, Filter> & { table: Table<Row> }) {
  const { t } = useTranslation();
  const { list, state, query, change } = active;

  function chooseSize(size: number) {
    preferredPageSize.set(size);
    change({ size: String(size) });
  }

  const renderTable = (page: PageOf<Row>) => (
    <>
      <TableView
        table={table}
        label={t(list.title)}
        rowName={list.rowName}
        rowLink={page.data.every(hasId) ? list.rowLink : undefined}
        hasCards
      />
      <ListTotal active={active} page={page} />
      <Pagination
        page={state.page}
        size={state.size}
        totalCount={page.pagination.totalCount}
        isOpenEnded={page.pagination.isOpenEnded}
        onPage={(next) => change(pageParams(next, state.size))}
        onSize={chooseSize}
      />
      {query.isPlaceholderData && <ProcessingOverlay />}
    </>
  );

  function renderNothing() {
    if (active.isPastEnd || query.isPlaceholderData) return skeleton;
    if (!state.search && Object.keys(state.filters).length === 0)
      return <EmptyState title={t(list.emptyText)} />;
    return (
      <EmptyState
        icon={SearchX}
        title={t('admin.list.no_match')}
        description={t('admin.list.no_match_hint')}
        action={
          <Button onClick={() => change({ ...active.noFilters, search: undefined })}>
            {t('admin.list.clear_search')}
          </Button>
        }
      />
    );
  }

  return (
    <QueryContent query={query} skeleton={skeleton}>
      {(page) => (page.data?.length ? renderTable(page) : renderNothing())}
    </QueryContent>
  );
}
