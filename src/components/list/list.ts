import type { UseQueryOptions } from '@tanstack/react-query';
import type { LinkOptions } from '@tanstack/react-router';
import type { ComponentType } from 'react';

import type { OrderPage, Pagination } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import type { Failure } from '@/lib/failure';
import type { Sum } from '@/lib/money';
import { isKeyOf } from '@/lib/objects';
import { type Observable, observable } from '@/lib/observable';
import type { Search } from '@/lib/urls';
import type { Column, Sorting } from '@/ui/table/column';
import type { Status } from '@/ui/values/status-badge';

import type { Action, DirectAction } from '../actions/action';
import type { RowTexts } from './bulk/job';
import type { CellValue } from './export/sheet';
import type { FilterSearch, ListFilter } from './filters/filters';
import { listPreferences } from './views/preferences';

export interface ListRow {
  /** Rows without one cannot be opened or selected. */
  id?: number;
}

export interface ListParams<Sort extends string, Filter> extends Partial<Sorting<Sort>> {
  limit: number;
  offset: number;
  search?: string;
  filter?: Partial<Filter>;
}

export interface PageOf<Row> {
  data: Row[];
  pagination: Pagination & { isOpenEnded?: boolean; spelling?: string };
  sums?: OrderPage['sums'];
}

export interface ListColumn<Row, Sort extends string> extends Omit<
  Column<Row, Sort>,
  'cell' | 'value' | 'below'
> {
  /** What an export holds, and what the cell shows unless `cell` says otherwise. */
  value: (row: Row) => CellValue;
  cell?: Column<Row>['cell'];
  /** A second line: a text of its own, or the id of a column that shows here while it is hidden. */
  below?: string | Column<Row>['below'];
  /** Adds the column up in each currency. Undefined if a row lacks the amount. */
  sum?: (rows: Row[]) => Sum[] | undefined;
  /** A page's `sums` are this column's. */
  isSummedByServer?: boolean;
  /** Hidden by default. */
  isOptional?: boolean;
  /** The id of a column that is always exported with this one, such as an amount's currency. */
  exportsWith?: string;
}

/** The row whose detail page is open, and the list's state at that time. */
interface OpenedRow {
  id: ListRow['id'];
  place: string;
}

interface ReadyView<Filters = Search> {
  label: TextKey;
  filters: Filters;
}

/** `Sort` and `Filter` are the generated types of the list's operation. */
interface ListDeclaration<
  Row extends ListRow,
  Sort extends string,
  Filter extends object,
> extends RowTexts<Row> {
  /** Names its stored views and its exported files. */
  id: string;
  title: TextKey;
  searchHint: TextKey;
  emptyText: TextKey;
  /** The generated query options of the list's operation. */
  query: (params: ListParams<Sort, Filter>) => UseQueryOptions<PageOf<Row>, Failure>;
  rowLink?: (row: Row) => LinkOptions;
  columns: ListColumn<Row, Sort>[];
  /** The id of the column whose sum shows below the rows. */
  totalColumn?: string;
  filters: ListFilter<Filter>[];
  /** Besides "All", which every list has. */
  views?: ReadyView[];
  /** Filters that stay set when another ready view is opened. */
  keptFilters?: string[];
  rowActions?: Action<Row>[];
  /** The actions in a row's preview. Defaults to `rowActions`. */
  previewActions?: Action<Row>[];
  /** More for a row's preview than its columns hold. */
  Preview?: ComponentType<{ row: Row }>;
  bulkActions?: DirectAction<Row>[];
}

export interface List<
  Row extends ListRow,
  Sort extends string,
  Filter extends object,
> extends ListDeclaration<Row, Sort, Filter> {
  usePreferences: ReturnType<typeof listPreferences>;
  /** Kept outside React, so that it survives a visit to a detail page. */
  selection: Observable<Row[]>;
  lastOpened: Observable<OpenedRow | undefined>;
}

/** Annotate the constant with its `List` type: inferring it would be circular with the routes. */
export const defineList = <
  Row extends ListRow,
  Sort extends string,
  Filter extends object,
  Filters extends ListFilter[],
>(
  declaration: NoInfer<Omit<ListDeclaration<Row, Sort, Filter>, 'views'>> & {
    filters: Filters;
    views?: NoInfer<ReadyView<FilterSearch<Filters>>>[];
  },
): List<Row, Sort, Filter> => ({
  ...declaration,
  usePreferences: listPreferences(declaration.id),
  selection: observable<Row[]>([]),
  lastOpened: observable<OpenedRow | undefined>(undefined),
});

/** A view for each state of the filter `state`. */
export const stateViews = <State extends string>(statuses: Record<State, Status>) =>
  Object.keys(statuses)
    .filter((state) => isKeyOf(statuses, state))
    .map((state) => ({ label: statuses[state].label, filters: { state } }));
