import { declaredEncoding, readCamt } from './camt';
import { readCsvEntries } from './csv/entries';
import { type Choices, findLayout, isOpenQuestion, type Layout } from './csv/layout';
import { readCsvTable, readSheetTable, type Table } from './csv/table';
import { decode } from './decode';
import { faultOf, Unreadable } from './faults';
import { readFioJson } from './fio-json';
import { isGpc, readGpc } from './gpc';
import { isMt940, MT940_ENCODING, readMt940 } from './mt940';
import type { Contents, Fault, Format, Source } from './statement';
import type { Part } from './unpack';

const SNIFFED_BYTES = 5000;

/** A fault, the contents, or just the layout of a table that staff must explain first. */
export interface PartReading {
  fault?: Fault;
  contents?: Contents & Source;
  layout?: Layout;
}

function readTable(format: Format, table: Table, choices: Choices): PartReading {
  const layout = findLayout(table, choices);
  if (isOpenQuestion(layout)) return { layout };
  return {
    layout,
    contents: { format, bank: layout.bank?.name, ...readCsvEntries(table, layout) },
  };
}

/** Detects the format from the content, since file extensions vary between banks. */
function readBytes(bytes: Uint8Array, choices: Choices): PartReading {
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  if (start.startsWith('%PDF')) throw new Unreadable('pdf');
  // XLS, or a workbook with a password.
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw new Unreadable('spreadsheet');

  const text = decode(bytes, isMt940(start) ? MT940_ENCODING : declaredEncoding(start));
  if (/^\s*</.test(text)) return { contents: readCamt(text) };
  if (/^\s*\{\s*["}]/.test(text)) return { contents: readFioJson(text) };
  if (isMt940(text.slice(0, SNIFFED_BYTES))) return { contents: readMt940(text) };
  if (isGpc(text.slice(0, SNIFFED_BYTES))) return { contents: readGpc(text) };
  return readTable('CSV', readCsvTable(text), choices);
}

export function readPart(part: Part, choices: Choices): PartReading {
  try {
    if ('fault' in part) return { fault: part.fault };
    if ('rows' in part) return readTable('XLSX', readSheetTable(part.rows), choices);
    return readBytes(part.bytes, choices);
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
