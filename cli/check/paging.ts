import { quote } from '../../mocks/violations';
import { identify, type List, type Page, PAGE_ROWS, requireTwoRows } from './list';
import { failed, skipped } from './outcomes';
import { findParameter } from './parameters';

const countOf = (rows: number) => (rows === 1 ? '1 row' : `${rows} rows`);

function expectEcho(page: Page, name: 'limit' | 'offset', sent: number) {
  const echo = page.pagination[name];
  if (echo !== sent)
    throw failed(page, { at: `$.pagination.${name}`, expected: `${sent}`, received: quote(echo) });
}

export async function checkLimit(list: List) {
  requireTwoRows(list);
  const page = await list.ask({ limit: 1 });
  if (page.data.length !== 1)
    throw failed(page, { at: '$.data', expected: '1 row', received: countOf(page.data.length) });
  expectEcho(page, 'limit', 1);
}

export async function checkOffset(list: List) {
  requireTwoRows(list);
  // A busy list moves between two requests. Oldest first, its new rows land out of the way.
  const orders = findParameter(list.operation, 'order') ? [{}, { order: 'asc' }] : [{}, {}];
  for (const order of orders) {
    const first = await list.ask({ ...order, limit: 2 });
    const shifted = await list.ask({ ...order, limit: 2, offset: 1 });
    const [expected, received] = [identify(first.data[1]), identify(shifted.data[0])];
    if (!expected) throw skipped('A limit of 2 did not give two rows.');
    if (expected === received) return expectEcho(shifted, 'offset', 1);
    if (first.total === shifted.total) {
      throw failed(shifted, {
        at: '$.data[0]',
        expected: `the second row of the list, which is ${expected}`,
        received: received ?? 'no row',
      });
    }
  }
  throw skipped('The list changes too quickly.');
}

/** Each page is held against its own total, so a list that grows meanwhile does no harm. */
export function expectRowsToFitTotal(page: Page, offset: number, limit: number) {
  const rows = page.data.length;
  if (Math.min(rows, limit) === Math.min(Math.max(page.total - offset, 0), limit)) return;

  const bound = rows === 0 ? 'at most ' : rows >= limit ? 'at least ' : '';
  throw failed(page, {
    at: '$.pagination.totalCount',
    expected: `${bound}${offset + rows}, since offset ${offset} gave ${countOf(rows)}`,
    received: `${page.total}`,
  });
}

export async function checkTotal(list: List) {
  const { sample } = list;
  expectRowsToFitTotal(await list.ask({}), 0, PAGE_ROWS);
  if (sample.total < 2) return;

  const offset = sample.total - 1;
  const last = await list.ask({ offset });
  if (identify(last.data[0]) === identify(sample.data[0]) && last.data.length > 1)
    throw skipped('The last page cannot be reached with offset.');
  expectRowsToFitTotal(last, offset, PAGE_ROWS);
}
