import { type Contents, type Entry, type Fault, type FaultCode, MOST_MOVEMENTS } from './statement';

const LONGEST_QUOTE = 60;
const LIMITS: FaultCode[] = ['too_large', 'too_long', 'too_many_files'];

/** Fails one movement inside `collect`, and the whole file outside it. */
export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(code: FaultCode, value = '', line?: number) {
    super(code);
    const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    this.fault = { code, value: quote, line };
  }
}

/** Why one of several files cannot be read. A limit is thrown on, since it refuses them all. */
export function faultOf(error: unknown) {
  if (error instanceof Unreadable && !LIMITS.includes(error.fault.code)) return error.fault;
  throw error;
}

export const noContents = (): Contents => ({
  entries: [],
  faults: [],
  imbalances: [],
  reversals: [],
});

/** Adds the result of `read`, or its error as a fault, so that no line is silently dropped. */
export function collect(contents: Contents, line: number, read: () => Omit<Entry, 'line'>[]) {
  try {
    for (const entry of read()) contents.entries.push({ ...entry, line });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    contents.faults.push({ ...error.fault, line });
  }
  checkCount(contents.entries.length + contents.faults.length);
}

export function checkCount(movements: number) {
  if (movements > MOST_MOVEMENTS) throw new Unreadable('too_long');
}

/** For optional parts of a statement, such as its balances. */
export function ifReadable<Value>(read: () => Value) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export const joinContents = (parts: Contents[]): Contents => ({
  entries: parts.flatMap(({ entries }) => entries),
  faults: parts.flatMap(({ faults }) => faults),
  imbalances: parts.flatMap(({ imbalances }) => imbalances),
  reversals: parts.flatMap(({ reversals }) => reversals),
});
