import { Button, Flex } from '@chakra-ui/react';
import { ListFilter, SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { EmptyState } from '@/ui/empty-state';
import { ErrorBoundary } from '@/ui/error-boundary';
import { onDemand } from '@/ui/on-demand';
import { Page } from '@/ui/page';
import { PopupButton } from '@/ui/popup-button';
import { ProcessingOverlay } from '@/ui/processing-overlay';
import { QueryContent, SkeletonRows } from '@/ui/query-content';
import { SearchInput } from '@/ui/search-input';
import { Panel } from '@/ui/section-card';
import { DataTable } from '@/ui/table/data-table';
import { Pagination } from '@/ui/table/pagination';

import type { List, ListRow, PageOf } from './list';
import { preferredPageSize } from './list-state';
import { pageParam, useList } from './use-list';

const FilterPanel = onDemand(() => import('./filter-panel'));

const rowId = ({ id }: ListRow) => String(id);

export function ListPage<Row extends ListRow, Sort extends string, Filter extends object>({
  list,
}: {
  list: List<Row, Sort, Filter>;
}) {
  const { t } = useTranslation();
  const { state, query, change, isPastEnd } = useList(list);
  const noFilters = Object.fromEntries(list.filters.map(({ name }) => [name, undefined]));
  const skeleton = <SkeletonRows count={10} height="6" />;

  function renderRows({ data: rows, pagination }: PageOf<Row>) {
    if (rows?.length) {
      return (
        <>
          <DataTable
            label={t(list.title)}
            columns={list.columns}
            rows={rows}
            rowId={rowId}
            rowLink={list.rowLink}
            sorting={state.sorting}
            onSort={(sorting) => change({ sort: sorting?.sort, order: sorting?.order })}
          />
          <Pagination
            page={state.page}
            size={state.size}
            totalCount={pagination.totalCount}
            onPage={(page) => change({ page: pageParam(page) })}
            onSize={(size) => {
              preferredPageSize.set(size);
              change({ size: String(size) });
            }}
          />
          {query.isPlaceholderData && <ProcessingOverlay />}
        </>
      );
    }
    if (isPastEnd || query.isPlaceholderData) return skeleton;
    if (!state.search && Object.keys(state.filters).length === 0)
      return <EmptyState title={t(list.emptyText)} />;
    return (
      <EmptyState
        icon={SearchX}
        title={t('admin.list.no_match')}
        description={t('admin.list.no_match_hint')}
        action={
          <Button onClick={() => change({ ...noFilters, search: undefined })}>
            {t('admin.list.clear_search')}
          </Button>
        }
      />
    );
  }

  return (
    <Page title={t(list.title)}>
      <Flex gap="2">
        <SearchInput
          label={t('admin.list.search')}
          placeholder={t(list.searchHint)}
          value={state.search}
          onChange={(search) => change({ search }, { replace: true })}
        />
        <PopupButton
          popup={(popup) => (
            <FilterPanel
              popup={popup}
              filters={list.filters}
              values={state.filters}
              onApply={(values) => change({ ...noFilters, ...values })}
            />
          )}
        >
          <ListFilter />
          {t('admin.list.filter')}
        </PopupButton>
      </Flex>
      <Panel overflow="clip" aria-busy={query.isFetching}>
        <ErrorBoundary>
          <QueryContent query={query} skeleton={skeleton}>
            {renderRows}
          </QueryContent>
        </ErrorBoundary>
      </Panel>
    </Page>
  );
}
