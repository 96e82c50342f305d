import { t } from 'i18next';

import type { TextKey } from '@/i18n/texts';
import { Refused } from '@/lib/failure';

import type { ListColumn, ListRow } from '../list';
import type { ListPartProps } from '../use-list';
import type { CellValue } from './sheet';

export const EXPORT_LIMIT = 100_000;

/** The rows to export, as cell values. */
export interface ExportSource {
  name: string;
  summary: 'admin.export.matches' | 'admin.export.at_least' | 'admin.export.selected';
  count: number;
  /** Whether there are columns besides the shown ones. */
  hasMoreColumns: boolean;
  read: (hasAllColumns: boolean) => { headers: TextKey[]; pages: AsyncIterable<CellValue[][]> };
}

function readCells<Row>(columns: ListColumn<Row, string>[], pages: AsyncIterable<Row[]> | Row[][]) {
  async function* cells() {
    for await (const rows of pages) yield rows.map((row) => columns.map(({ value }) => value(row)));
  }
  return { headers: columns.map(({ header }) => header), pages: cells() };
}

/** For a table whose rows are all at hand. */
export const exportSourceOf = <Row>(
  name: string,
  columns: ListColumn<Row, string>[],
  rows: Row[],
): ExportSource => ({
  name,
  summary: 'admin.export.matches',
  count: rows.length,
  hasMoreColumns: false,
  read: () => readCells(columns, [rows]),
});

export function exportSourcesOf<Row extends ListRow, Sort extends string, Filter extends object>(
  { list, query, readMatches }: ListPartProps<Row, Sort, Filter>['active'],
  shown: ListColumn<Row, Sort>[],
  selectedRows: Row[],
) {
  const reader = (readRows: () => AsyncIterable<Row[]> | Row[][]) => (hasAllColumns: boolean) => {
    const columns = list.columns.filter(
      ({ id }) =>
        hasAllColumns ||
        shown.some((column) => [column.id, column.exportsWith, column.below].includes(id)),
    );
    return readCells(columns, readRows());
  };

  async function* readWithinLimit() {
    let count = 0;
    for await (const rows of readMatches()) {
      count += rows.length;
      // Where the server gives no total, the dialog could not refuse this beforehand.
      if (count > EXPORT_LIMIT)
        throw new Refused(t('admin.export.too_long', { limit: EXPORT_LIMIT }));
      yield rows;
    }
  }

  const pagination = query.data?.pagination;
  return {
    matches: {
      name: list.id,
      hasMoreColumns: true,
      summary: pagination?.isOpenEnded ? 'admin.export.at_least' : 'admin.export.matches',
      count: pagination?.totalCount ?? 0,
      read: reader(readWithinLimit),
    },
    selected: {
      name: list.id,
      hasMoreColumns: true,
      summary: 'admin.export.selected',
      count: selectedRows.length,
      read: reader(() => [selectedRows]),
    },
  } satisfies Record<string, ExportSource>;
}
