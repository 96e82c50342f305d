// The tables of docs/contract.md that say what the contract assumes.

import { format, resolveConfig } from 'prettier';

import { isRecord } from '@/lib/objects';

import { components, type Operation, operations } from '../contract/operations';
import { shapeOf } from '../contract/schemas';

export const DOC = 'docs/contract.md';

const codes = (names: string[]) => names.map((name) => `\`${name}\``).join(', ');

const table = (heads: string[], rows: string[][]) =>
  [heads, heads.map(() => '-'), ...rows.sort()].map((row) => `| ${row.join(' | ')} |`).join('\n');

function operationsTable() {
  const assumed = operations.filter(({ origin }) => origin === 'assumed');
  const idsIn = (tag: string) => assumed.filter(({ area }) => area === tag).map(({ id }) => id);
  const tags = [...new Set(assumed.map(({ area }) => area))];
  return table(
    ['Tag', 'Operations'],
    tags.map((tag) => [`\`${tag}\``, codes(idsIn(tag).sort())]),
  );
}

const pathsTable = () =>
  table(
    ['Operation', 'Path'],
    operations
      .filter(({ assumed }) => assumed.includes('path'))
      .map(({ id, method, path }) => [`\`${id}\``, `\`${method} ${path}\``]),
  );

function parametersRow({ id, assumed, listing }: Operation) {
  const keysOf = (name: 'sort' | 'filter') =>
    assumed.includes(name) ? codes(Object.keys(listing[name])) : '';
  const names = assumed.filter((name) => name !== 'path');
  return names.length > 0 ? [[`\`${id}\``, codes(names), keysOf('sort'), keysOf('filter')]] : [];
}

const parametersTable = () =>
  table(['Operation', 'Parameters', 'Sorts', 'Filters'], operations.flatMap(parametersRow));

const fieldsTable = () =>
  table(
    ['Schema', 'Fields'],
    Object.entries(components.schemas ?? {}).flatMap(([name, schema]) => {
      const fields = isRecord(schema) ? (shapeOf(schema)['x-assumed'] ?? []) : [];
      return fields.length > 0 ? [[`\`${name}\``, codes(fields)]] : [];
    }),
  );

const TABLES = {
  'Assumed operations': operationsTable,
  'Assumed paths': pathsTable,
  'Assumed parameters': parametersTable,
  'Assumed fields': fieldsTable,
};

/** Replaces the first table under each of those headings. */
export async function withAssumedTables(doc: string) {
  let text = doc;
  for (const [heading, makeTable] of Object.entries(TABLES)) {
    const pattern = new RegExp(`(^### ${heading}\\n(?:[^|#\\n].*\\n|\\n)*)(?:\\|.*\\n)+`, 'm');
    if (!pattern.test(text)) throw new Error(`${DOC} has no table under "${heading}".`);
    text = text.replace(pattern, (_, before: string) => `${before}${makeTable()}\n`);
  }
  return format(text, { ...(await resolveConfig(DOC)), filepath: DOC });
}
