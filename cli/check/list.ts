import { z } from 'zod';

import { shapeOf } from '../../mocks/schemas';
import type { Exchange, Parameters } from './client';
import { expectAnswer, wrongStatus } from './expectations';
import { skipped } from './outcomes';
import type { Run } from './run';

/** How many rows a sorted or filtered page is judged by. */
export const PAGE_ROWS = 20;

const pageSchema = z.object({
  data: z.array(z.record(z.string(), z.unknown())),
  pagination: z.object({ offset: z.unknown(), limit: z.unknown(), totalCount: z.number() }),
});

export type Page = ReturnType<typeof readPage>;
export type Row = Page['data'][number];
export type List = ReturnType<typeof openList>;

export function readPage(exchange: Exchange) {
  if (exchange.status !== 200) throw wrongStatus(exchange, 200);
  const page = pageSchema.safeParse(exchange.json).data;
  if (page) return { ...page, total: page.pagination.totalCount, curl: exchange.curl };
  expectAnswer(exchange);
  throw skipped('The answer is not a page.');
}

export const isPage = ({ json }: Exchange) => pageSchema.safeParse(json).success;

/** A row's other fields may change between two requests. */
export const identify = (row: Row | undefined) =>
  row && ('id' in row ? `the row with id ${JSON.stringify(row.id)}` : JSON.stringify(row));

/** A paged read that has answered once, and can be asked again in other ways. */
export function openList({ session }: Run, sample: Exchange) {
  const { operation, parameters } = sample.call;
  const schema = operation.responses[200]?.content?.['application/json']?.schema ?? {};
  const rowSchema = shapeOf(shapeOf(schema).properties?.data ?? {}).items ?? {};
  const send = (query: Parameters) =>
    session.send({ operation, parameters: { ...parameters, limit: PAGE_ROWS, ...query } });

  return {
    operation,
    sample: readPage(sample),
    fields: shapeOf(rowSchema).properties ?? {},
    send,
    ask: async (query: Parameters) => readPage(await send(query)),
  };
}

export function requireTwoRows({ sample }: List) {
  if (sample.data.length < 2) throw skipped('The list has only one row.');
}
