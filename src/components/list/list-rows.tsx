import { Button } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { keyOf } from '@/lib/objects';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { DataTable } from '@/ui/table/data-table';
import { Pagination } from '@/ui/table/pagination';

import { useRowActions } from '../actions/row-actions';
import type { Selection } from './bulk/use-selection';
import type { ListRow, PageOf } from './list';
import { preferredPageSize } from './list-state';
import { type ListPartProps, pageParams } from './use-list';

const skeleton = <SkeletonRows count={10} height="6" />;

const hasId = ({ id }: ListRow) => id !== undefined;

/** The table and its paging, or whatever stands in their place. */
export function ListRows<Row extends ListRow, Sort extends string, Filter extends object>({
  active,
  selection,
}: ListPartProps<Row, Sort, Filter> & { selection: Selection<Row> }) {
  const { t } = useTranslation();
  const { list, state, query, columns, change } = active;

  const actions = useRowActions(list.rowActions ?? [], list.rowName);

  function chooseSize(size: number) {
    preferredPageSize.set(size);
    change({ size: String(size) });
  }

  const renderTable = ({ data, pagination }: PageOf<Row>) => (
    <>
      <DataTable
        label={t(list.title)}
        columns={list.rowActions ? [...columns.shown, actions.column] : columns.shown}
        rows={data}
        rowId={keyOf}
        rowName={list.rowName}
        rowLink={data.every(hasId) ? list.rowLink : undefined}
        sorting={state.sorting}
        onSort={(sorting) => change({ sort: sorting?.sort, order: sorting?.order })}
        selection={data.every(hasId) ? selection.ids : undefined}
        onSelect={selection.setIds}
      />
      <Pagination
        page={state.page}
        size={state.size}
        totalCount={pagination.totalCount}
        isOpenEnded={pagination.isOpenEnded}
        onPage={(page) => change(pageParams(page, state.size))}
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
    <>
      <QueryContent query={query} skeleton={skeleton}>
        {(page) => (page.data?.length ? renderTable(page) : renderNothing())}
      </QueryContent>
      {actions.dialog}
    </>
  );
}
