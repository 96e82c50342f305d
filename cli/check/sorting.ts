import { isRecord } from '@/lib/objects';
import { compareCzech, fold } from '@/lib/text';

import { shapeOf } from '../../mocks/schemas';
import { quote } from '../../mocks/violations';
import { identify, type List, type Page, PAGE_ROWS, requireTwoRows, type Row } from './list';
import { failed, skipped } from './outcomes';
import { findParameter } from './parameters';

const byCode = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Databases differ on case, accents and punctuation. Two texts are in order if any would say so. */
const COLLATIONS = [
  compareCzech,
  byCode,
  (a: string, b: string) => byCode(fold(a), fold(b)),
  ...['cs', 'en'].flatMap((locale) =>
    [false, true].map((ignorePunctuation) => {
      const collator = new Intl.Collator(locale, { ignorePunctuation });
      return (a: string, b: string) => collator.compare(a, b);
    }),
  ),
];

export function sortsOf({ operation }: List) {
  const schema = findParameter(operation, 'sort')?.schema;
  const shape = schema && shapeOf(schema);
  return (shape?.enum ?? shape?.examples ?? []).map(String);
}

/** A related record sorts by its name. */
const valueOf = (row: Row, sort: string) => (isRecord(row[sort]) ? row[sort].name : row[sort]);

const valuesOf = ({ data }: Page, sort: string) =>
  data
    .map((row, index) => ({ index, value: valueOf(row, sort) }))
    .filter(({ value }) => value !== null && value !== undefined);

function expectOrder(page: Page, sort: string, order: 'asc' | 'desc', isDate: boolean) {
  const values = valuesOf(page, sort);
  const isText = !isDate && values.some(({ value }) => typeof value === 'string');
  const rank = (value: unknown) => (isDate ? Date.parse(String(value)) : Number(value));
  const isBefore = (a: unknown, b: unknown) =>
    isText ? COLLATIONS.every((compare) => compare(String(a), String(b)) < 0) : rank(a) < rank(b);

  const first = values
    .slice(1)
    .map((next, at) => ({ ...next, previous: values[at]?.value }))
    .find(({ value, previous }) =>
      order === 'asc' ? isBefore(value, previous) : isBefore(previous, value),
    );
  if (!first) return;
  throw failed(page, {
    at: `$.data[${first.index}].${sort}`,
    expected: `${order === 'asc' ? 'ascending' : 'descending'} order, after ${quote(first.previous)}`,
    received: quote(first.value),
  });
}

const sequenceOf = ({ data }: Page) => data.slice(0, PAGE_ROWS).map(identify).join();

function expectSortedBy(list: List, sort: string, ascending: Page, descending: Page) {
  const pages = [list.sample, ascending, descending];
  const field = shapeOf(list.fields[sort] ?? {});
  const seen = new Set(pages.flatMap((page) => valuesOf(page, sort)).map(({ value }) => value));

  if (seen.size === 0) {
    // The rows do not show the value, so all that can be seen is that they moved.
    if (new Set(pages.map(sequenceOf)).size === pages.length) return;
    throw skipped('The rows do not show this value, and their order proves nothing.');
  }
  if (seen.size === 1) throw skipped('Every row has the same value.');

  // An enum may sort by its meaning, not by its spelling.
  if (!field.enum) {
    const isDate = field.format?.startsWith('date') ?? false;
    expectOrder(ascending, sort, 'asc', isDate);
    expectOrder(descending, sort, 'desc', isDate);
  }
  const [lowest, highest] = [ascending, descending].map((page) => valuesOf(page, sort)[0]?.value);
  if (lowest !== undefined && lowest === highest) {
    throw failed(descending, {
      at: `$.data[0].${sort}`,
      expected: 'another value than ascending order starts with',
      received: quote(highest),
    });
  }
}

export async function checkSort(list: List, sort: string) {
  requireTwoRows(list);
  const ascending = await list.ask({ sort, order: 'asc' });
  const descending = await list.ask({ sort, order: 'desc' });
  try {
    expectSortedBy(list, sort, ascending, descending);
  } catch (error) {
    // People sort by either part of their name.
    if (sort !== 'name' || !('surname' in list.fields)) throw error;
    expectSortedBy(list, 'surname', ascending, descending);
  }
}
