import type { QueryClient } from '@tanstack/react-query';
import pMap from 'p-map';

import type { ListOrdersParams, Order, OrderFilter } from '@/api/generated/model';
import { getGetOrderQueryOptions, getListOrdersQueryOptions } from '@/api/generated/orders';
import { readAll } from '@/api/lists/read-all';
import { reread } from '@/api/prefetch';
import { serverChanged } from '@/api/send';
import { type Day, startOfDay } from '@/lib/dates';
import { isUnsupported } from '@/lib/failure';
import { isOpen, keepsPayments } from '@/lib/orders';

import { symbolOf } from '../matching/order-lookup';

/** Up to this many symbols are searched for one by one. For more, whole lists take fewer calls. */
const MOST_SEARCHES = 100;
const SEARCH_HITS = 100;
export const CONCURRENCY = 4;

export interface Reader {
  queryClient: QueryClient;
  signal?: AbortSignal;
  /** Caches all orders, for a server that cannot filter them. */
  everyOrder?: Promise<Order[]>;
}

/** Bypasses caches, because payments must be decided on the server's current data. */
export function createReader(queryClient: QueryClient, signal?: AbortSignal): Reader {
  serverChanged.set(undefined);
  return { queryClient, signal };
}

function readPage({ queryClient, signal }: Reader, params: ListOrdersParams) {
  signal?.throwIfAborted();
  return reread(queryClient, { ...getListOrdersQueryOptions(params), gcTime: 0 });
}

async function readPages(reader: Reader, filter: OrderFilter) {
  const orders: Order[] = [];
  for await (const page of readAll<Order>((paging) => readPage(reader, { ...paging, filter })))
    orders.push(...page);
  return orders;
}

/** Falls back to reading all orders, however many, if the list cannot be filtered. */
const orEveryOrder = (reader: Reader, narrowed: Promise<Order[]>) =>
  narrowed.catch((error: unknown) => {
    if (!isUnsupported(error)) throw error;
    return (reader.everyOrder ??= readPages(reader, {}));
  });

const readOrders = async (
  reader: Reader,
  filter: OrderFilter,
  isWanted: (order: Order) => boolean,
) => (await orEveryOrder(reader, readPages(reader, filter))).filter(isWanted);

/** Read in lifecycle order, so that an order that changes status between reads is not missed. */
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
          async (search) => {
            const hits = readPage(reader, { search, limit: SEARCH_HITS, offset: 0 });
            return (
              await orEveryOrder(
                reader,
                hits.then(({ data }) => data),
              )
            ).filter(isWanted);
          },
          { concurrency: CONCURRENCY },
        );
  return found.flat();
}

/** A list row may lack the payment's hash. Then the order's detail is fetched for it. */
export async function withHash({ queryClient, signal }: Reader, order: Order) {
  signal?.throwIfAborted();
  return keepsPayments(order)
    ? order
    : reread<Order>(queryClient, getGetOrderQueryOptions(order.id));
}
