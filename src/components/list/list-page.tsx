import { Columns3, Download, ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { isUnsupported } from '@/lib/failure';
import { Button } from '@/ui/controls/button';
import { SearchInput } from '@/ui/controls/search-input';
import { PopupButton } from '@/ui/dialog/popup-button';
import { ErrorBoundary } from '@/ui/feedback/error-boundary';
import { LoadError } from '@/ui/feedback/load-error';
import { onDemand } from '@/ui/feedback/on-demand';
import { Card } from '@/ui/layout/card';
import { Page } from '@/ui/layout/page';
import { useRowKeys } from '@/ui/table/use-row-keys';
import { Note } from '@/ui/values/text';

import { SelectionBar } from './bulk/selection-bar';
import { type ExportSource, exportSourcesOf } from './export/export-source';
import { FilterChips } from './filters/filter-chips';
import type { List, ListRow } from './list';
import styles from './list.module.css';
import { ListRows } from './list-rows';
import { type ListPartProps, useList } from './use-list';
import { useListTable } from './use-list-table';
import { useReturnToRow } from './use-return-to-row';
import { ViewTabs } from './views/view-tabs';

const FilterPanel = onDemand(() => import('./filters/filter-panel'));
const ColumnChooser = onDemand(() => import('./views/column-chooser'));
const ExportDialog = onDemand(() => import('./export/export-dialog'));

interface ListProps<Row extends ListRow, Sort extends string, Filter extends object> {
  list: List<Row, Sort, Filter>;
}

export function ListPage<Row extends ListRow, Sort extends string, Filter extends object>({
  list,
  actions,
  note,
  summary,
}: ListProps<Row, Sort, Filter> & { actions?: ReactNode; note?: ReactNode; summary?: ReactNode }) {
  const { t } = useTranslation();
  const active = useList(list);
  return (
    <Page title={t(list.title)} actions={!active.isWithheld && actions}>
      {note && !active.isWithheld && <Note>{note}</Note>}
      <ListView active={active} />
      {summary}
    </Page>
  );
}

/** A list with all its tools, for a page that has a title of its own. */
export function ListView<Row extends ListRow, Sort extends string, Filter extends object>({
  active,
}: ListPartProps<Row, Sort, Filter>) {
  const { t } = useTranslation();
  const { list, state, query, change, noFilters } = active;
  const { table, selection, preview, dialog, shownColumns, resetColumns } = useListTable(active);
  const exportSources = exportSourcesOf(active, shownColumns, selection.rows);
  const [exported, setExported] = useState<ExportSource>();
  useRowKeys(active.totalCount === undefined ? undefined : state.search, preview);
  useReturnToRow(active, selection);

  const setFilters = (values: Record<string, string>) => change({ ...noFilters, ...values });
  const spelling = !query.isPlaceholderData && query.data?.pagination?.spelling;

  if (active.isWithheld)
    return (
      <Card>
        <LoadError error={query.error} onRetry={query.refetch} />
      </Card>
    );

  return (
    <>
      <ViewTabs active={active} columnIds={shownColumns.map(({ id }) => id)} />
      <div className={styles.toolbar} data-screen-only>
        <SearchInput
          label={t('admin.list.search')}
          placeholder={t(list.searchHint)}
          value={state.search}
          onChange={(search) => change({ search }, { replace: true })}
        />
        <PopupButton
          onPointerEnter={FilterPanel.preload}
          popup={(popup) => (
            <FilterPanel
              popup={popup}
              filters={list.filters}
              values={state.filters}
              onApply={setFilters}
            />
          )}
        >
          <ListFilter />
          {t('admin.list.filter')}
        </PopupButton>
        <div className={styles.spacer} />
        <PopupButton
          onPointerEnter={ColumnChooser.preload}
          popup={(popup) => (
            <ColumnChooser
              popup={popup}
              columns={table.getAllLeafColumns()}
              onReset={resetColumns}
            />
          )}
        >
          <Columns3 />
          {t('admin.list.columns')}
        </PopupButton>
        <Button
          disabled={!active.totalCount}
          onPointerEnter={ExportDialog.preload}
          onClick={() => setExported(exportSources.matches)}
        >
          <Download />
          {t('admin.list.export')}
        </Button>
      </div>
      <FilterChips filters={list.filters} values={state.filters} onChange={setFilters} />
      {spelling && <Note role="status">{t('admin.list.searched_as', { spelling })}</Note>}
      {active.isSearchedLocally && <Note>{t('admin.list.searched_locally')}</Note>}
      <Card aria-busy={query.isFetching}>
        <ErrorBoundary resetKey={query.dataUpdatedAt}>
          <ListRows active={active} table={table} />
        </ErrorBoundary>
      </Card>
      {!isUnsupported(query.error) && (
        <SelectionBar
          active={active}
          selection={selection}
          onExport={() => setExported(exportSources.selected)}
        />
      )}
      {preview.panel}
      {dialog}
      {exported && <ExportDialog source={exported} onClose={() => setExported(undefined)} />}
    </>
  );
}
