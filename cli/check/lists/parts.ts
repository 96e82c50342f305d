// The search, sorts and filters of a list, and the values to try them with.

import { LISTINGS } from '@/api/generated/listing-table';
import type { Criterion, Row } from '@/api/lists/criteria';
import { valuesAt } from '@/api/lists/fields';

import { getOperation } from '../../../contract/operations';
import { ignoreVerdict } from '../outcomes';
import type { Run } from '../run';
import { sampleOf } from '../samples';
import { recordsOf } from '../shapes';
import type { List } from './list';

/** Where a real id is found for a filter whose rows do not show it. */
const ID_SOURCES: Partial<Record<string, string>> = {
  customerId: 'listCustomers',
  projectId: 'listProjects',
};

/** A server need not search every field of the contract, but it must search one of these. */
const NAMING_FIELDS = ['number', 'email', 'name', 'subject', 'proformaNumber'];

export type Part = Omit<Criterion, 'value'>;

export interface Trial {
  values: unknown[];
  /** `rows`: taken from a row, so it must match. `made-up`: the server may refuse it as unknown. */
  from: 'rows' | 'contract' | 'made-up';
}

/** The check's name, spelled as in the query string. */
export function checkNameOf({ kind, key, isParameter }: Part) {
  if (kind === 'sort') return `sort=${key}`;
  return kind === 'search' || isParameter ? key : `filter[${key}]`;
}

export function partsOf({ id }: Pick<List, 'id'>): Part[] {
  const { search = [], sort = {}, filter = {} } = LISTINGS[id] ?? {};
  return [
    ...Object.entries(sort).map(([key, fields = []]): Part => ({ kind: 'sort', key, fields })),
    ...(search.length > 0 ? [{ kind: 'search', key: 'search', fields: search } as const] : []),
    ...Object.entries(filter).map(([key, rule]): Part => ({
      ...rule,
      kind: 'filter',
      key,
      fields: rule.field ? [rule.field] : [],
    })),
  ];
}

function valuesInRows({ kind, fields, test = '', choices }: Part, rows: Row[]) {
  if (kind === 'search') {
    const named = fields.filter((field) => NAMING_FIELDS.includes(field));
    return named
      .map((field) => rows[0]?.[field])
      .filter((text) => text && typeof text === 'string');
  }
  const isTime = test === 'after' || test === 'before';
  if (!isTime && test !== 'equal' && test !== 'among') return [];
  const values = rows
    .flatMap((row) => fields.flatMap((field) => valuesAt(row, field)))
    .filter((value) => value !== '' && typeof value !== 'object')
    .filter((value) => choices?.some((choice) => choice === value) ?? true)
    .filter((value) => !isTime || !Number.isNaN(Date.parse(String(value))));
  // Take the middle value, since the first and last rows of a busy list change.
  return values.slice(values.length >> 1).slice(0, 1);
}

export async function trialFor(run: Run, part: Part, rows: Row[]): Promise<Trial> {
  const { kind, key, test, choices, absentValue } = part;
  if (kind === 'sort') return { values: ['asc'], from: 'contract' };
  const values = valuesInRows(part, rows);
  if (values.length > 0) return { values, from: 'rows' };
  if (kind === 'search') return { values: ['zqxjzqxj'], from: 'contract' };
  if (choices) return { values: choices, from: 'contract' };

  const source = ID_SOURCES[key];
  const others = source && (await sampleOf(run, getOperation(source)).catch(ignoreVerdict));
  const id = others && recordsOf(others)[0]?.id;
  if (id) return { values: [id], from: 'contract' };
  const isTime = test === 'after' || test === 'before';
  return { values: [absentValue], from: isTime ? 'contract' : 'made-up' };
}
