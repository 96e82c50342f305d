import {
  guessMapping,
  identifyColumns,
  isSure,
  type Mapping,
  type SavedMappings,
  signatureOf,
} from './columns';
import type { Table } from './table';

const SAMPLED_ROWS = 20;

/** A CSV file's columns and their roles. */
export interface Layout {
  signature: string;
  columns: { id: string; header: string; example: string }[];
  mapping: Mapping;
  isSettled: boolean;
}

export function findLayout({ header, rows }: Table, saved: SavedMappings): Layout {
  const ids = identifyColumns(header.cells);
  const signature = signatureOf(ids);
  const chosen = Object.hasOwn(saved, signature) ? saved[signature] : undefined;
  const mapping = chosen ?? guessMapping(ids);
  const sample = rows.slice(0, SAMPLED_ROWS);
  const columns = ids.map((id, index) => ({
    id,
    header: header.cells[index] ?? '',
    example: sample.map(({ cells }) => cells[index]).find(Boolean) ?? '',
  }));
  return { signature, columns, mapping, isSettled: chosen !== undefined || isSure(mapping, ids) };
}
