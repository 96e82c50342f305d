import type { QueryClient } from '@tanstack/react-query';
import pMap from 'p-map';

import type { ListOrdersParams, Order, OrderFilter } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { reread } from '@/api/prefetch';
import { readAll } from '@/components/list/export/read-all';
import { type Day, startOfDay } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import { symbolOf } from '../matching/order-lookup';

/** Up to this many symbols are searched for one by one. For more, whole lists take fewer calls. */
const MOST_SEARCHES = 100;
const SEARCH_HITS = 100;
const CONCURRENCY = 4;

export interface Reader {
  queryClient: QueryClient;
  signal?: AbortSignal;
}

function readPage({ queryClient, signal }: Reader, params: ListOrdersParams) {
  signal?.throwIfAborted();
  return reread(queryClient, { ...getListOrdersQueryOptions(params), gcTime: 0 });
}

/** Every page. `isWanted` also stands in for a filter that the server ignores. */
async function readOrders(
  reader: Reader,
  filter: OrderFilter,
  isWanted: (order: Order) => boolean,
) {
  const orders: Order[] = [];
  for await (const page of readAll((paging) => readPage(reader, { ...paging, filter }))) {
    orders.push(...page.filter(isWanted));
  }
  return orders;
}

/** In the order in which an order passes through the states, so that none slips between the lists. */
export const readOpenOrders = async (reader: Reader) => [
  ...(await readOrders(reader, { status: 'new' }, isOpen)),
  ...(await readOrders(reader, { status: 'waiting-payment' }, isOpen)),
];

/** There is no last day, since a payment may be recorded later than its movement's date. */
export const readOrdersPaidSince = (reader: Reader, day: Day) =>
  readOrders(
    reader,
    { status: 'done', paidFrom: startOfDay(day).toISOString() },
    ({ status }) => status === 'done',
  );

export async function findClosedOrders(reader: Reader, symbols: Set<string>) {
  const isWanted = (order: Order) => !isOpen(order) && symbols.has(symbolOf(order) ?? '');
  const found =
    symbols.size > MOST_SEARCHES
      ? await pMap(['done', 'canceled'] as const, (status) =>
          readOrders(reader, { status }, isWanted),
        )
      : await pMap(
          symbols,
          async (search) =>
            (await readPage(reader, { search, limit: SEARCH_HITS, offset: 0 })).data.filter(
              isWanted,
            ),
          { concurrency: CONCURRENCY },
        );
  return found.flat();
}
