import { useQueryClient } from '@tanstack/react-query';

import type { TextKey } from '@/i18n/texts';

import type { ListRow } from '../list';
import { toListParams } from '../list-state';
import type { ListPartProps } from '../use-list';
import { readAll } from './read-all';
import type { CellValue } from './sheet';

/** Rows to export, with nothing left of their type. */
export interface ExportSource {
  name: string;
  summary: 'admin.export.matches' | 'admin.export.selected';
  count: number;
  read: (hasAllColumns: boolean) => { headers: TextKey[]; pages: AsyncIterable<CellValue[][]> };
}

export function useExportSources<Row extends ListRow, Sort extends string, Filter extends object>(
  { list, state, totalCount, columns: { shown } }: ListPartProps<Row, Sort, Filter>['active'],
  selectedRows: Row[],
) {
  const queryClient = useQueryClient();

  const reader = (readRows: () => AsyncIterable<Row[]> | Row[][]) => (hasAllColumns: boolean) => {
    const columns = list.columns.filter(
      ({ id }) =>
        hasAllColumns || shown.some((column) => column.id === id || column.exportsWith === id),
    );
    async function* readCells() {
      for await (const rows of readRows())
        yield rows.map((row) => columns.map(({ value }) => value(row)));
    }
    return { headers: columns.map(({ header }) => header), pages: readCells() };
  };

  const readMatches = () =>
    readAll((paging) =>
      // Always from the server, and out of memory as soon as it is written.
      queryClient.query({
        ...list.query({ ...toListParams(list, state), ...paging }),
        staleTime: 0,
        gcTime: 0,
      }),
    );

  return {
    matches: {
      name: list.id,
      summary: 'admin.export.matches',
      count: totalCount ?? 0,
      read: reader(readMatches),
    },
    selected: {
      name: list.id,
      summary: 'admin.export.selected',
      count: selectedRows.length,
      read: reader(() => [selectedRows]),
    },
  } satisfies Record<string, ExportSource>;
}
