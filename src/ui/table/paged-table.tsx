import { Box } from '@chakra-ui/react';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import * as z from 'zod/mini';

import { storedValue } from '@/lib/storage';

import { ProcessingOverlay } from '../dialog/processing-overlay';
import { QueryContent, SkeletonRows } from '../feedback/query-content';
import { SectionCard } from '../layout/section-card';
import { DataTable, type DataTableProps } from './data-table';
import { Pagination } from './pagination';
import { countPages, PAGE_SIZES } from './paging';

const SMALLEST_PAGE = Math.min(...PAGE_SIZES);

const preferredSize = storedValue('card-page-size', z.literal(PAGE_SIZES), SMALLEST_PAGE);

/** Paging state for a table in a card. Unlike a list's, it is not in the URL. */
export function usePaging(initialSize?: number) {
  const [{ page, size }, set] = useState({ page: 1, size: initialSize ?? preferredSize.get() });
  return {
    page,
    size,
    params: { limit: size, offset: (page - 1) * size },
    onPage: (next: number) => set({ page: next, size }),
    onSize: (next: number) => {
      if (!initialSize) preferredSize.set(next);
      set({ page: 1, size: next });
    },
  };
}

/** Query options that keep the last answer on screen while the next page or period loads. */
export const KEEP_SHOWN = { query: { placeholderData: keepPreviousData } };

interface PagedProps<Row> {
  query: UseQueryResult<{ data: Row[]; pagination: { totalCount: number } }>;
  paging: ReturnType<typeof usePaging>;
}

type PagedTableProps<Row> = PagedProps<Row> &
  Pick<DataTableProps<Row>, 'label' | 'columns' | 'rowId' | 'rowLink' | 'maxHeight'> & {
    emptyText: string;
  };

/** One page of rows, rendered by the caller, with its pagination. */
export function Paged<Row>({
  query,
  paging,
  children,
}: PagedProps<Row> & { children: (rows: Row[]) => ReactNode }) {
  const totalCount = query.data?.pagination?.totalCount ?? 0;
  const lastPage = countPages(totalCount, paging.size);
  const isPastEnd = query.isSuccess && !query.isPlaceholderData && paging.page > lastPage;
  useEffect(() => {
    if (isPastEnd) paging.onPage(lastPage);
  });

  return (
    <Box position="relative">
      <QueryContent query={query} skeleton={<SkeletonRows count={4} />}>
        {({ data, pagination }) => (
          <>
            {children(data)}
            {totalCount > SMALLEST_PAGE && <Pagination {...pagination} {...paging} />}
          </>
        )}
      </QueryContent>
      {query.isPlaceholderData && <ProcessingOverlay />}
    </Box>
  );
}

export const PagedTable = <Row extends object>({
  query,
  paging,
  ...table
}: PagedTableProps<Row>) => (
  <Paged query={query} paging={paging}>
    {(rows) => <DataTable key={paging.page} rows={rows} {...table} />}
  </Paged>
);

/** A card with a paged table. */
export const PagedCard = <Row extends object>({
  title,
  actions,
  ...table
}: Omit<PagedTableProps<Row>, 'label'> & { title: string; actions?: ReactNode }) => (
  <SectionCard title={title} actions={actions}>
    <PagedTable label={title} {...table} />
  </SectionCard>
);
