import { useQueryClient } from '@tanstack/react-query';
import { t } from 'i18next';

import { type Paging } from '@/api/lists/criteria';
import { readAll } from '@/api/lists/read-all';
import { serverChanged } from '@/api/send';
import type { TextKey } from '@/i18n/texts';
import { Refused } from '@/lib/failure';

import type { ListColumn, ListRow } from '../list';
import { toListParams } from '../list-state';
import type { ListPartProps } from '../use-list';
import type { CellValue } from './sheet';

export const EXPORT_LIMIT = 100_000;

/** The rows to export, as cell values. */
export interface ExportSource {
  name: string;
  summary: 'admin.export.matches' | 'admin.export.at_least' | 'admin.export.selected';
  count: number;
  read: (hasAllColumns: boolean) => { headers: TextKey[]; pages: AsyncIterable<CellValue[][]> };
}

export function useExportSources<Row extends ListRow, Sort extends string, Filter extends object>(
  { list, state, query }: ListPartProps<Row, Sort, Filter>['active'],
  shown: ListColumn<Row, Sort>[],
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

  async function readPage(paging: Paging) {
    // Where the server gives no total, the dialog could not refuse this beforehand.
    if (paging.offset > EXPORT_LIMIT)
      throw new Refused(t('admin.export.too_long', { limit: EXPORT_LIMIT }));
    // Bypass the cache, and do not keep the page in it.
    const options = list.query({ ...toListParams(list, state), ...paging });
    return queryClient.query({ ...options, staleTime: 0, gcTime: 0 });
  }

  function readMatches() {
    serverChanged.set(undefined);
    return readAll(readPage);
  }

  const pagination = query.data?.pagination;
  return {
    matches: {
      name: list.id,
      summary: pagination?.isOpenEnded ? 'admin.export.at_least' : 'admin.export.matches',
      count: pagination?.totalCount ?? 0,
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
