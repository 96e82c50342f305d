import type { UseQueryOptions } from '@tanstack/react-query';
import type { LinkOptions } from '@tanstack/react-router';

import type { Pagination } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import type { Failure } from '@/lib/failure';
import { type Observable, observable } from '@/lib/observable';
import type { Column, Sorting } from '@/ui/table/column';
import type { Status } from '@/ui/values/status-badge';

import type { Action, DirectAction } from '../actions/action';
import type { CellValue } from './export/sheet';
import type { ListFilter } from './filters/filters';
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
  pagination: Pagination & { isOpenEnded?: boolean };
}

export interface ListColumn<Row, Sort extends string> extends Omit<
  Column<Row, Sort>,
  'cell' | 'value'
> {
  /** What an export holds, and what the cell shows unless `cell` says otherwise. */
  value: (row: Row) => CellValue;
  cell?: Column<Row>['cell'];
  /** Off until someone chooses it. */
  isOptional?: boolean;
  /** The id of a column without which this one's export means nothing, such as the currency. */
  exportsWith?: string;
}

/** The row whose record is being looked at, and the list's state when it was opened. */
interface OpenedRow {
  id: ListRow['id'];
  place: string;
}

interface ReadyView {
  label: TextKey;
  /** By name, as the URL has them. */
  filters: Record<string, string>;
}

/** All that a screen says about its list. `Sort` and `Filter` are the operation's own types. */
interface ListDeclaration<Row extends ListRow, Sort extends string, Filter extends object> {
  /** Names its stored views and its exported files. */
  id: string;
  title: TextKey;
  searchHint: TextKey;
  emptyText: TextKey;
  /** The generated query options of the list's operation. */
  query: (params: ListParams<Sort, Filter>) => UseQueryOptions<PageOf<Row>, Failure>;
  rowName: (row: Row) => string;
  rowLink?: (row: Row) => LinkOptions;
  columns: ListColumn<Row, Sort>[];
  filters: ListFilter<Filter>[];
  /** Besides "All", which every list has. */
  views?: ReadyView[];
  rowActions?: Action<Row>[];
  bulkActions?: DirectAction<Row>[];
}

export interface List<
  Row extends ListRow,
  Sort extends string,
  Filter extends object,
> extends ListDeclaration<Row, Sort, Filter> {
  usePreferences: ReturnType<typeof listPreferences>;
  /** Kept here, so that it outlasts a look at one of the records. */
  selection: Observable<Row[]>;
  lastOpened: Observable<OpenedRow | undefined>;
}

/** Give the constant its `List` type: a route that had to infer it would depend on itself. */
export const defineList = <Row extends ListRow, Sort extends string, Filter extends object>(
  declaration: NoInfer<ListDeclaration<Row, Sort, Filter>>,
): List<Row, Sort, Filter> => ({
  ...declaration,
  usePreferences: listPreferences(declaration.id),
  selection: observable<Row[]>([]),
  lastOpened: observable<OpenedRow | undefined>(undefined),
});

/** A view for each state of the filter `state`. */
export const stateViews = (statuses: Record<string, Status>): ReadyView[] =>
  Object.entries(statuses).map(([state, { label }]) => ({ label, filters: { state } }));
