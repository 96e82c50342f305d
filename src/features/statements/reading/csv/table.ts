import Papa from 'papaparse';

import { looksLikeDate } from '../days';
import { checkCount, Unreadable } from '../faults';
import { MOST_MOVEMENTS } from '../statement';
import { countKnown, guessMapping, identifyColumns } from './columns';

export interface CsvRow {
  line: number;
  cells: string[];
  hasBadQuotes: boolean;
}

export interface Table {
  preamble: CsvRow[];
  header: CsvRow;
  rows: CsvRow[];
}

const DELIMITERS = [';', '\t', ',', '|'];
/** The header is looked for in this much of the file's start. */
const SEARCHED = { characters: 50_000, rows: 60 };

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

const isData = (row: CsvRow | undefined) =>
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

export function readTable(text: string): Table {
  const starts = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: parseRows(text.slice(0, SEARCHED.characters), delimiter, SEARCHED.rows),
  }));
  const [best] = starts
    .flatMap(({ delimiter, rows }) =>
      rows.map((header, index) => ({
        delimiter,
        header,
        index,
        score: scoreAsHeader(header, rows[index + 1]),
      })),
    )
    .sort((a, b) => b.score - a.score);
  if (!best?.score) {
    const data = starts.flatMap(({ rows }) => rows).find(isData);
    throw data ? new Unreadable('no_header', '', data.line) : new Unreadable('unknown_format');
  }

  const { delimiter, header, index } = best;
  const all = parseRows(text, delimiter, index + MOST_MOVEMENTS + 2);
  const rows = all.slice(index + 1);
  checkCount(rows.length);
  // An unclosed quote swallows the rows below it.
  const runaway = rows.find(
    (row) => row.hasBadQuotes && row.cells.some((cell) => cell.includes('\n')),
  );
  if (runaway) throw new Unreadable('quotes', '', runaway.line);
  return { preamble: all.slice(0, index), header, rows };
}
