import { useState } from 'react';

import { observable } from '@/lib/observable';

import type { List, ListColumn, ListRow } from './list';
import { ListView } from './list-page';
import { useList } from './use-list';

interface CustomerListProps<
  Row extends ListRow,
  Sort extends string,
  Filter extends { customerId?: number },
> {
  list: List<Row, Sort, Filter>;
  customerId: number;
}

/** The page names the customer, so the column that was the customer's second line takes its place. */
function withoutCustomer<Row, Sort extends string>(columns: ListColumn<Row, Sort>[]) {
  const below = columns.find(({ id }) => id === 'customer')?.below;
  const lower = columns.find(({ id }) => id === below);
  return columns.flatMap((column) => {
    if (column.id !== 'customer') return column === lower ? [] : column;
    return lower ? { ...lower, id: column.id, isOptional: false } : [];
  });
}

/** A list on a customer's page. It shares the whole list's columns and views, but not its selection. */
export function CustomerList<
  Row extends ListRow,
  Sort extends string,
  Filter extends { customerId?: number },
>({ list, customerId }: CustomerListProps<Row, Sort, Filter>) {
  const [scoped] = useState((): List<Row, Sort, Filter> => ({
    ...list,
    query: (params) =>
      list.query({ ...params, filter: Object.assign({}, params.filter, { customerId }) }),
    columns: withoutCustomer(list.columns),
    filters: list.filters.filter(({ name }) => name !== 'customerId'),
    selection: observable<Row[]>([]),
  }));
  return <ListView active={useList(scoped)} />;
}
