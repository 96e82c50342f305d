import type { SearchSchemaInput } from '@tanstack/react-router';

import type { Search } from '@/lib/urls';
import type { Sorting } from '@/ui/table/column';

import type { FilterSearch, ListFilter } from './filters/filters';

/** What a link to a list may say. It has no `view`, since saved views belong to one user. */
export type ListSearch<Filters extends ListFilter[], Sort extends string> = FilterSearch<Filters> &
  Partial<Sorting<Sort>> & { search?: string; page?: `${number}`; size?: `${number}` };

/**
 * A list route's `validateSearch`, which types the links to it. `readListState` checks the values,
 * because this runs in the entry chunk and must not import the list.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the router reads it
export const listSearch = <Input extends Search>(search: Input & SearchSchemaInput): Search =>
  search;
