import { readCamt } from './camt';
import type { SavedMappings } from './csv/columns';
import { readCsvEntries } from './csv/entries';
import { findLayout, type Layout } from './csv/layout';
import { readTable } from './csv/table';
import { decode } from './decode';
import { checkCount, Unreadable } from './faults';
import { isGpc, readGpc } from './gpc';
import { giveKeys } from './keys';
import type { Contents, Fault, Statement } from './statement';

/** An error, a statement, or just the layout of a CSV file whose columns staff must map. */
export interface Reading {
  refusal?: Fault;
  statement?: Statement;
  layout?: Layout;
}

function toStatement(format: Statement['format'], { entries, ...contents }: Contents): Statement {
  checkCount(entries.length + contents.faults.length);
  return { format, movements: giveKeys(entries), ...contents };
}

function readText(text: string, saved: SavedMappings): Reading {
  if (text.trimStart().startsWith('<'))
    return { statement: toStatement('CAMT.053', readCamt(text)) };
  if (isGpc(text)) return { statement: toStatement('GPC', readGpc(text)) };
  const table = readTable(text);
  const layout = findLayout(table, saved);
  if (!layout.isSettled) return { layout };
  return { layout, statement: toStatement('CSV', readCsvEntries(table, layout.mapping)) };
}

/** Detects the format from the content, since file extensions vary between banks. */
export function readStatement(bytes: Uint8Array, saved: SavedMappings = {}): Reading {
  try {
    return readText(decode(bytes), saved);
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.fault };
    throw error;
  }
}
