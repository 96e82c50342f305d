import { exampleOf, type Schema, shapeOf } from '../../mocks/schemas';
import { quote } from '../../mocks/violations';
import type { Parameters } from './client';
import { type List, PAGE_ROWS, readPage } from './list';
import { failed } from './outcomes';
import { expectRowsToFitTotal } from './paging';
import { isId, UNKNOWN_ID } from './parameters';
import { pathsOfFilter, valueAt } from './pointers';

const NOT_FILTERS = ['limit', 'offset', 'sort', 'order', 'filter'];
const NAMING_FIELDS = ['number', 'email', 'name', 'subject'];
const NONSENSE = 'zqxjzqxj';

interface Filter {
  key: string;
  /** As the query spells it. */
  name: string;
  schema: Schema;
  toQuery: (value: unknown) => Parameters;
}

/** Those under `filter`, and any other optional parameter, `search` among them. */
export function filtersOf({ operation }: List): Filter[] {
  return operation.parameters.flatMap(({ name, required, schema }): Filter[] => {
    if (name === 'filter') {
      return Object.entries(shapeOf(schema).properties ?? {}).map(([key, inner]) => ({
        key,
        name: `filter[${key}]`,
        schema: inner,
        toQuery: (value) => ({ filter: { [key]: value } }),
      }));
    }
    if (required || NOT_FILTERS.includes(name)) return [];
    return [{ key: name, name, schema, toQuery: (value) => ({ [name]: value }) }];
  });
}

const boundOf = ({ key, schema }: Filter) =>
  shapeOf(schema).format?.startsWith('date') ? /(From|To)$/.exec(key)?.[0] : undefined;

/** By the contract's naming, `dueFrom` tests `dueAt`. */
function findField({ fields, sample }: List, filter: Filter) {
  const { key } = filter;
  const stem = key.replace(/(From|To)$/, '');
  const paths = boundOf(filter) ? [`${stem}At`, stem] : pathsOfFilter(key);
  return paths.find(
    (path) =>
      path.replace('/id', '') in fields &&
      sample.data.some((row) => isScalar(valueAt(row, `/${path}`))),
  );
}

const isScalar = (value: unknown) => value !== undefined && typeof value !== 'object';

function choicesOf({ schema }: Filter) {
  const shape = shapeOf(schema);
  return shape.type === 'boolean' ? [true, false] : shape.enum;
}

function admits(filter: Filter, wanted: unknown, value: unknown) {
  const bound = boundOf(filter);
  if (!bound) return value === wanted;
  const lead = Date.parse(String(value)) - Date.parse(String(wanted));
  return bound === 'From' ? lead >= 0 : lead <= 0;
}

/** A value that lets some rows through and keeps others out, or nothing if the rows have none. */
function chooseValue(filter: Filter, values: unknown[]) {
  const isAllowed = (value: unknown) => choicesOf(filter)?.includes(value) ?? isScalar(value);
  const candidates = boundOf(filter)
    ? values.filter((value) => typeof value === 'string' && isTimestamp(value)).sort()
    : values.filter(isAllowed);
  const splits = (wanted: unknown) => candidates.some((value) => !admits(filter, wanted, value));
  // The middle one, because the ends of a busy list move.
  return [candidates[Math.floor(candidates.length / 2)], ...candidates].find(splits);
}

const isTimestamp = (text: string) => /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(text);

async function checkByRows(list: List, filter: Filter, field: string, wanted: unknown) {
  const isDay = shapeOf(filter.schema).format === 'date';
  const page = await list.ask(filter.toQuery(isDay ? String(wanted).slice(0, 10) : wanted));
  const relation = { From: ' or later', To: ' or earlier' }[boundOf(filter) ?? ''] ?? '';
  const expected = quote(wanted) + relation;

  if (page.data.length === 0) {
    const rows = `the rows whose ${field.replace('/', '.')} is ${expected}`;
    throw failed(page, { at: '$.data', expected: rows, received: 'no rows' });
  }
  const strays = page.data.flatMap((row, index) => {
    const value = valueAt(row, `/${field}`);
    if (value === undefined || admits(filter, wanted, value)) return [];
    return { at: `$.data[${index}].${field.replace('/', '.')}`, expected, received: quote(value) };
  });
  if (strays.length > 0) throw failed(page, ...strays);
  expectRowsToFitTotal(page, 0, PAGE_ROWS);
}

/** A value that no row should have. */
function madeUpValue(filter: Filter) {
  const { type, maxLength } = shapeOf(filter.schema);
  const bound = boundOf(filter);
  if (bound)
    return String(exampleOf(filter.schema)).replace(/^\d+/, bound === 'To' ? '1971' : '2099');
  if (isId(filter.key, filter.schema) || type === 'integer') return UNKNOWN_ID;
  return NONSENSE.slice(0, maxLength);
}

/** Where the rows cannot show that a filter works, some value of it must leave fewer of them. */
async function checkByCount(list: List, filter: Filter) {
  const choices = choicesOf(filter);
  const values = choices ?? [madeUpValue(filter)];
  for (const value of values) {
    const exchange = await list.send(filter.toQuery(value));
    // A server that refuses a made-up value has read it.
    if (!choices && filter.key !== 'search' && [404, 422].includes(exchange.status)) return;
    const page = readPage(exchange);
    expectRowsToFitTotal(page, 0, PAGE_ROWS);
    if (choices ? page.total < list.sample.total : page.data.length === 0) return;
    if (value !== values.at(-1)) continue;

    throw failed(page, {
      at: '$.pagination.totalCount',
      expected: choices
        ? `fewer than all ${list.sample.total} rows for one of ${choices.join(', ')}`
        : `no rows for ${quote(value)}`,
      received: `${page.total}`,
    });
  }
}

/** A filter that lets nothing through leaves fewer rows too. */
async function checkFindsSome(list: List, filter: Filter) {
  const names = NAMING_FIELDS.map((name) => list.sample.data[0]?.[name]).filter(
    (name) => typeof name === 'string',
  );
  const values =
    filter.key === 'search'
      ? names
      : shapeOf(filter.schema).type === 'boolean'
        ? [false, true]
        : [];
  for (const value of values) {
    const page = await list.ask(filter.toQuery(value));
    if (page.data.length > 0) return;
    if (value === values.at(-1))
      throw failed(page, {
        at: '$.data',
        expected: `some row for ${values.map(quote).join(' or ')}`,
        received: 'no rows',
      });
  }
}

export async function checkFilter(list: List, filter: Filter) {
  const field = findField(list, filter);
  const values = list.sample.data.map((row) => valueAt(row, `/${field ?? ''}`));
  const wanted = chooseValue(filter, values);
  if (field && wanted !== undefined) await checkByRows(list, filter, field, wanted);
  else await checkByCount(list, filter);
  if (wanted === undefined) await checkFindsSome(list, filter);
}
