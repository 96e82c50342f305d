import type { QueryClient } from '@tanstack/react-query';
import pMap from 'p-map';

import type { ListOrdersParams, Order, OrderFilter } from '@/api/generated/model';
import { getGetOrderQueryOptions, getListOrdersQueryOptions } from '@/api/generated/orders';
import { readAll } from '@/api/lists/read-all';
import { LARGEST_PAGE } from '@/api/lists/source';
import { reread } from '@/api/prefetch';
import { serverChanged } from '@/api/send';
import { type Day, startOfDay } from '@/lib/dates';
import { isUnsupported } from '@/lib/failure';
import { isOpen, keepsPayments } from '@/lib/orders';

import { symbolOf } from '../matching/order-lookup';

/** Assumed of a long list whose server gives no total. */
const UNKNOWN_PAGES = 100;
const CLOSED = ['done', 'canceled'] as const;
const SEARCH_HITS = 100;
export const CONCURRENCY = 4;

/** How far one step is: the orders of a list, or the symbols that are searched for. */
export interface Progress {
  step: 'orders' | 'symbols';
  done: number;
  total?: number;
}

export interface Reader {
  queryClient: QueryClient;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Caches all orders, for a server that cannot filter them. */
  everyOrder?: Promise<Order[]>;
}

/** Bypasses caches, because payments must be decided on the server's current data. */
export function createReader(
  queryClient: QueryClient,
  signal?: AbortSignal,
  onProgress?: Reader['onProgress'],
): Reader {
  serverChanged.set(undefined);
  return { queryClient, signal, onProgress };
}

function readPage({ queryClient, signal }: Reader, params: ListOrdersParams) {
  signal?.throwIfAborted();
  return reread(queryClient, { ...getListOrdersQueryOptions(params), gcTime: 0 });
}

const totalOf = (pagination: { totalCount: number; isOpenEnded?: boolean }) =>
  pagination.isOpenEnded ? undefined : pagination.totalCount;

async function readPages(reader: Reader, filter: OrderFilter) {
  const orders: Order[] = [];
  let total: number | undefined;
  const pages = readAll<Order>(async (paging) => {
    const page = await readPage(reader, { ...paging, filter });
    total = totalOf(page.pagination);
    return page;
  });
  for await (const page of pages) {
    orders.push(...page);
    reader.onProgress?.({ step: 'orders', done: orders.length, total });
  }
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

async function countPages(reader: Reader, filter: OrderFilter) {
  const total = totalOf((await readPage(reader, { filter, limit: 1, offset: 0 })).pagination);
  return total === undefined ? UNKNOWN_PAGES : Math.ceil(total / LARGEST_PAGE);
}

/** Whether a search for each symbol takes fewer requests than the pages of all closed orders. */
async function isSearchCheaper(reader: Reader, symbols: number) {
  let pages = 0;
  for (const status of CLOSED) {
    // Counting is a request too, so stop as soon as the answer is known.
    if (symbols <= Math.max(pages, CLOSED.length)) return true;
    pages += await countPages(reader, { status });
  }
  return symbols <= pages;
}

async function searchOrders(reader: Reader, symbols: Set<string>) {
  let done = 0;
  async function search(symbol: string) {
    const { data } = await readPage(reader, { search: symbol, limit: SEARCH_HITS, offset: 0 });
    reader.onProgress?.({ step: 'symbols', done: ++done, total: symbols.size });
    return data;
  }
  return (await pMap(symbols, search, { concurrency: CONCURRENCY })).flat();
}

async function readCandidates(reader: Reader, symbols: Set<string>) {
  if (await isSearchCheaper(reader, symbols.size)) return searchOrders(reader, symbols);
  return (await pMap(CLOSED, (status) => readPages(reader, { status }), { concurrency: 1 })).flat();
}

export async function findClosedOrders(reader: Reader, symbols: Set<string>) {
  const found = await (reader.everyOrder ?? orEveryOrder(reader, readCandidates(reader, symbols)));
  return found.filter((order) => !isOpen(order) && symbols.has(symbolOf(order) ?? ''));
}

/** A list row may lack the payment's hash. Then the order's detail is fetched for it. */
export async function withHash({ queryClient, signal }: Reader, order: Order) {
  signal?.throwIfAborted();
  return keepsPayments(order)
    ? order
    : reread<Order>(queryClient, getGetOrderQueryOptions(order.id));
}
