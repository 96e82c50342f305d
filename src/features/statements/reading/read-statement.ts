import type { Choices, Layout } from './csv/layout';
import { checkCount, Unreadable } from './faults';
import { giveKeys, separateClashes } from './keys';
import { type PartReading, readPart } from './read-part';
import { flagReversed } from './reversals';
import type { Fault, Statement } from './statement';
import { type NamedFile, type Part, unpack } from './unpack';

/** An error, a statement, or just the layout of a table that staff must explain first. */
export interface Reading {
  refusal?: Fault;
  statement?: Statement;
  /** Beside a statement: the layout of its tables, if they all have the same one. */
  layout?: Layout;
}

/** `file` is given only if there are several. */
type FileReading = PartReading & { file?: string };

function readParts(parts: Part[], choices: Choices) {
  let count = 0;
  return parts.map((part): FileReading => {
    const reading = readPart(part, choices);
    count += (reading.contents?.entries.length ?? 0) + (reading.contents?.faults.length ?? 0);
    checkCount(count);
    return { ...reading, file: parts.length > 1 ? part.name : undefined };
  });
}

function join(readings: FileReading[]): Statement {
  const read = readings.flatMap(({ contents, file }) => (contents ? { ...contents, file } : []));
  const gather = <Item>(itemsOf: (contents: (typeof read)[number]) => Item[]) =>
    read.flatMap((contents) => itemsOf(contents).map((item) => ({ ...item, file: contents.file })));
  // Keys are given file by file, so a movement has the same one when its file is imported alone.
  const movements = separateClashes(gather(({ entries, format }) => giveKeys(entries, format)));
  return {
    sources: read.map(({ format, bank }) => ({ format, bank })),
    movements: flagReversed(
      movements,
      read.flatMap(({ reversals }) => reversals),
    ),
    faults: gather(({ faults }) => faults),
    imbalances: gather(({ imbalances }) => imbalances),
    roundedId: gather(({ roundedId }) => (roundedId ? [roundedId] : []))[0],
    unread: readings.flatMap(({ contents, fault, file }) =>
      contents ? [] : { ...(fault ?? { code: 'unknown_columns' }), file },
    ),
  };
}

function conclude(readings: FileReading[]): Reading {
  const isAnyRead = readings.some(({ contents }) => contents);
  // A cover sheet may pass for a table. It has no dates and amounts, and must not block the rest.
  const asked = readings.find(
    ({ contents, layout }) =>
      layout && !contents && (!isAnyRead || (layout.mapping.day && layout.mapping.amount)),
  );
  if (asked) return { layout: asked.layout };

  const statement = join(readings);
  if (!isAnyRead) return { refusal: statement.unread[0] };
  const [layout, ...others] = readings.flatMap(
    ({ contents, layout }) => (contents && layout) ?? [],
  );
  const isShared = others.every(({ signature }) => signature === layout?.signature);
  return { statement, layout: isShared ? layout : undefined };
}

/** Reads the files as one statement. */
export async function readStatement(files: NamedFile[], choices: Choices): Promise<Reading> {
  try {
    return conclude(readParts(await unpack(files), choices));
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.fault };
    throw error;
  }
}
