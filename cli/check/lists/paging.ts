import type { Criterion, Paging, Row } from '@/api/lists/criteria';
import { keyOf } from '@/lib/objects';

import { quote, type Violation } from '../../../contract/violations';
import type { Exchange } from '../exchange';
import { DEGRADES, failed, type Harm, lacking, NOTE, skipped } from '../outcomes';
import { findParameter } from '../parameters';
import { rowsOf, valueAt } from '../pointers';
import type { List } from './list';

const countOf = (rows: number) => (rows === 1 ? '1 row' : `${rows} rows`);

/** A row's other fields may change between two requests. */
const identify = (row: Row | undefined) =>
  row && ('id' in row ? `the row with id ${keyOf(row)}` : keyOf(row));

function ask(list: List, paging: Paging, sort: Criterion[] = []) {
  const cause = `${list.id} fails on some pages`;
  return list.orFail(list.source.ask([...list.required, ...sort], paging), { cause });
}

/** Without paging, the console reads the list whole. That fails if the server holds rows back. */
async function withoutPaging(list: List, exchange: Exchange, violation: Violation, harm: Harm) {
  list.source.learnLacks('paging');
  const isCut = (await list.whyWithheld([]))?.kind === 'incomplete';
  const cut: Harm = { grade: 'blocks', fix: 'adapter', cause: `${list.id} never sends all rows` };
  return lacking(failed(exchange, { ...violation, ...(isCut ? cut : harm) }), {
    isAssumed: false,
    name: `${list.id}.paging`,
  });
}

/** For a list that comes without a total. */
export async function checkUnpaged(list: List, sample: Exchange) {
  const violation = {
    at: '$.pagination',
    expected: 'a page with a totalCount',
    received: 'rows alone',
  };
  throw await withoutPaging(list, sample, violation, NOTE);
}

function expectEcho(list: List, name: 'limit' | 'offset', sent: number) {
  const exchange = list.lastSent();
  const echo = valueAt(exchange.json, `/pagination/${name}`);
  // The `answer` check already reports a missing value.
  if (echo === sent || echo === undefined) return;
  const at = `$.pagination.${name}`;
  throw failed(exchange, { ...NOTE, at, expected: `${sent}`, received: quote(echo) });
}

export async function checkLimit(list: List) {
  const { rows } = await ask(list, { limit: 1, offset: 0 });
  if (rows.length === 1) return expectEcho(list, 'limit', 1);
  const violation = { at: '$.data', expected: '1 row', received: countOf(rows.length) };
  throw await withoutPaging(list, list.lastSent(), violation, DEGRADES);
}

export async function checkOffset(list: List) {
  // New rows can shift a list between two requests. If so, retry oldest first, where they come last.
  const oldestFirst: Criterion[] = findParameter(list.operation, 'order')
    ? [{ kind: 'filter', key: 'order', isParameter: true, fields: [], value: 'asc' }]
    : [];
  for (const order of [[], oldestFirst]) {
    const first = await ask(list, { limit: 2, offset: 0 }, order);
    const shifted = await ask(list, { limit: 2, offset: 1 }, order);
    const [expected, received] = [identify(first.rows[1]), identify(shifted.rows[0])];
    if (!expected) throw skipped('A limit of 2 did not give two rows.');
    if (expected === received) return expectEcho(list, 'offset', 1);
    if (first.pagination.totalCount !== shifted.pagination.totalCount) continue;

    const violation = {
      at: '$.data[0]',
      expected: `the second row of the list, which is ${expected}`,
      received: received ?? 'no row',
    };
    throw await withoutPaging(list, list.lastSent(), violation, DEGRADES);
  }
  throw skipped('The list changes too quickly.');
}

/** Runs last, to also catch a filtered page whose total was counted before filtering. */
export async function checkTotal(list: List) {
  await list.orFail(list.askServer([]), { cause: `${list.id} fails on some pages` });
  const exchange = list.misfit();
  if (!exchange) return;

  const rows = countOf(rowsOf(exchange.json)?.length ?? 0);
  const violation = {
    at: '$.pagination.totalCount',
    expected: `a total that fits ${rows} at offset ${quote(exchange.call.parameters?.offset ?? 0)}`,
    received: quote(valueAt(exchange.json, '/pagination/totalCount')),
  };
  throw await withoutPaging(list, exchange, violation, DEGRADES);
}
