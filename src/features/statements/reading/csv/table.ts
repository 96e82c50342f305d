import Papa from 'papaparse';

import { looksLikeDate } from '../days';
import { Unreadable } from '../faults';
import { MOST_MOVEMENTS } from '../statement';
import { countKnown, guessMapping, identifyColumns } from './columns';

export interface CsvRow {
  line: number;
  cells: string[];
  hasBadQuotes?: boolean;
}

export interface Table {
  preamble: CsvRow[];
  header: CsvRow;
  rows: CsvRow[];
}

const DELIMITERS = [';', '\t', ',', '|'];
/** The header is looked for in this much of the file's start. */
const SEARCHED = { characters: 50_000, rows: 60 };

/** Enough to tell that a file is over the limit, whatever stands above and below its movements. */
const MOST_ROWS = MOST_MOVEMENTS + 2 * SEARCHED.rows;

const countFilled = ({ cells }: CsvRow) => cells.filter(Boolean).length;

/** The first `limit` rows that are not blank. */
function parseRows(text: string, delimiter: string, limit: number) {
  const rows: CsvRow[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      const row = { line, cells: data.map(cleanCell), hasBadQuotes: errors.length > 0 };
      line += data.join('').split('\n').length;
      if (countFilled(row) > 0) rows.push(row);
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** The parser does not unquote a cell that starts with a space. */
const cleanCell = (cell: string) =>
  cell
    .trim()
    .replace(/^"([^"]*)"$/, (whole, inner: string) => (cell.startsWith(' ') ? inner : whole));

export const isData = (row: CsvRow | undefined) =>
  row !== undefined && countFilled(row) > 1 && row.cells.some(looksLikeDate);

/** Prefers a row with known column names, and then the widest text row above a data row. */
function scoreAsHeader(row: CsvRow, next: CsvRow | undefined) {
  if (countFilled(row) < 2 || isData(row)) return 0;
  const ids = identifyColumns(row.cells);
  const { day, amount } = guessMapping(ids);
  if (day && amount) return Number.MAX_SAFE_INTEGER;
  const known = countKnown(ids);
  if (known > 1) return known * 1000;
  return isData(next) ? countFilled(row) : 0;
}

/** Finds the header in the best of several ways to split the file's first rows. */
function findHeader<Start extends { rows: CsvRow[] }>(starts: Start[]) {
  const [best] = starts
    .flatMap((start) =>
      start.rows.map((header, index) => ({
        start,
        header,
        index,
        score: scoreAsHeader(header, start.rows[index + 1]),
      })),
    )
    .sort((a, b) => b.score - a.score);
  if (best?.score) return best;
  const data = starts.flatMap(({ rows }) => rows).find(isData);
  throw data ? new Unreadable('no_header', '', data.line) : new Unreadable('unknown_format');
}

function splitAt(all: CsvRow[], { header, index }: { header: CsvRow; index: number }): Table {
  if (all.length >= MOST_ROWS) throw new Unreadable('too_long');
  return { preamble: all.slice(0, index), header, rows: all.slice(index + 1) };
}

export const readSheetTable = (rows: CsvRow[]) =>
  splitAt(rows, findHeader([{ rows: rows.slice(0, SEARCHED.rows) }]));

export function readCsvTable(text: string) {
  const found = findHeader(
    DELIMITERS.map((delimiter) => ({
      delimiter,
      rows: parseRows(text.slice(0, SEARCHED.characters), delimiter, SEARCHED.rows),
    })),
  );
  const table = splitAt(parseRows(text, found.start.delimiter, MOST_ROWS), found);
  // An unclosed quote swallows the rows below it.
  const runaway = table.rows.find(
    (row) => row.hasBadQuotes && row.cells.some((cell) => cell.includes('\n')),
  );
  if (runaway) throw new Unreadable('quotes', '', runaway.line);
  return table;
}
