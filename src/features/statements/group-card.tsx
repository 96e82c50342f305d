import { Box, Text } from '@chakra-ui/react';
import { type ReactNode, useMemo } from 'react';

import { formatNumber } from '@/lib/format';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { usePaging } from '@/ui/table/paged-table';
import { Pagination } from '@/ui/table/pagination';
import { countPages, PAGE_SIZES } from '@/ui/table/paging';

/** Lets the reason column shrink, so that the buttons stay visible on a laptop screen. */
const COMPACT_TEXT = { '& table [data-layout=wrap]': { minW: '8rem', py: '0.5' } };

interface GroupCardProps<Item> {
  title: string;
  rows: Item[];
  columns: Column<Item>[];
  rowId?: (row: Item) => string;
  emptyText?: string;
  actions?: ReactNode;
  /** Shows above the table. */
  children?: ReactNode;
}

/** One group of a statement's lines, a page at a time. */
export function GroupCard<Item extends object>({
  title,
  rows,
  emptyText,
  actions,
  children,
  ...table
}: GroupCardProps<Item>) {
  const { size, onPage, onSize, ...paging } = usePaging();
  // Handled rows leave the list, so the current page may no longer exist.
  const page = Math.min(paging.page, countPages(rows.length, size));
  const shown = useMemo(() => rows.slice((page - 1) * size, page * size), [rows, page, size]);

  return (
    <SectionCard title={title} hint={formatNumber(rows.length)} actions={actions}>
      {children && (
        <Box px="4" py="3">
          {children}
        </Box>
      )}
      {rows.length > 0 && (
        <Box css={COMPACT_TEXT}>
          <DataTable label={title} rows={shown} {...table} />
        </Box>
      )}
      {rows.length === 0 && !children && (
        <Text px="4" py="3" color="fg.muted">
          {emptyText}
        </Text>
      )}
      {rows.length > Math.min(...PAGE_SIZES) && (
        <Pagination
          page={page}
          size={size}
          totalCount={rows.length}
          onPage={onPage}
          onSize={onSize}
        />
      )}
    </SectionCard>
  );
}
