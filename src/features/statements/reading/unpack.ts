import type { CsvRow } from './csv/table';
import { faultOf, Unreadable } from './faults';
import { type Fault, MOST_BYTES, MOST_FILES } from './statement';
import { isWorkbook, readWorkbook } from './workbook';
import { unzip } from './zip';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** What may hold a statement: a plain file, or one sheet of a workbook. */
export type Part = NamedFile | { name: string; rows: CsvRow[] } | { name: string; fault: Fault };

/** Folders, and what macOS and Windows add to them. */
const CLUTTER = /\/$|(^|\/)(\.[^/.]|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i;

const isZip = (bytes: Uint8Array) =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

/** Opens archives and workbooks. The limits hold for all that they unpack to, together. */
export async function unpack(files: NamedFile[]) {
  const total = { bytes: 0, files: 0 };
  function count(size: number) {
    total.bytes += size;
    total.files += 1;
    if (total.bytes > MOST_BYTES) throw new Unreadable('too_large');
    if (total.files > MOST_FILES) throw new Unreadable('too_many_files');
  }

  async function open({ name, bytes }: NamedFile): Promise<Part[]> {
    // The archive's contents count in its place.
    total.bytes -= bytes.length;
    const inner = unzip(bytes, count);
    // OpenDocument.
    if ('mimetype' in inner) throw new Unreadable('spreadsheet');
    if (isWorkbook(inner)) {
      const sheets = await readWorkbook(bytes, inner);
      return sheets.map(({ sheet, rows }) => ({
        name: sheets.length > 1 ? `${name}, ${sheet}` : name,
        rows,
      }));
    }
    return openAll(
      Object.entries(inner).flatMap(([name, bytes]) => (CLUTTER.test(name) ? [] : { name, bytes })),
    );
  }

  async function openAll(level: NamedFile[]) {
    const parts: Part[] = [];
    for (const file of level) {
      try {
        const inside = isZip(file.bytes) ? await open(file) : [file];
        if (inside.length === 0) throw new Unreadable('empty');
        parts.push(...inside);
      } catch (error) {
        parts.push({ name: file.name, fault: faultOf(error) });
      }
    }
    return parts;
  }

  for (const { bytes } of files) count(bytes.length);
  return openAll(files);
}
