// Compares a record with what a write should have made of it.

import { isRecord } from '@/lib/objects';

/** Undefined when the record does not tell, as when the server leaves a field out. */
export type Verdict = boolean | undefined;

class Pattern {
  readonly test: (actual: unknown) => Verdict;

  constructor(test: (actual: unknown) => Verdict) {
    this.test = test;
  }
}

const isBlank = (value: unknown) => value === undefined || value === null || value === '';

/** Servers tidy what they store: they trim text, lower-case an address and reformat a time. */
function tidied(value: unknown): string {
  if (Array.isArray(value)) return value.map(tidied).sort().join('\n');
  const text = String(value).trim();
  if (/^\d{4}-\d\d-\d\dT/.test(text)) return String(Math.floor(Date.parse(text) / 1000));
  return /^\S+@\S+$/.test(text) ? text.toLowerCase() : text;
}

/** Whether `actual` has every field of `expected`. Lists are compared in any order. */
export function matches(actual: unknown, expected: unknown): Verdict {
  if (expected === undefined) return true;
  if (isBlank(expected)) return isBlank(actual);
  if (actual === undefined) return undefined;
  if (expected instanceof Pattern) return expected.test(actual);
  if (!isRecord(expected)) return tidied(actual) === tidied(expected);
  if (!isRecord(actual)) return false;

  const verdicts = Object.keys(expected).map((name) => matches(actual[name], expected[name]));
  if (verdicts.includes(false)) return false;
  return verdicts.includes(undefined) ? undefined : true;
}

export const present = new Pattern((actual) => !isBlank(actual));

/** A list with at least one such item. */
export const some = (expected: unknown) =>
  new Pattern((actual) => {
    const verdicts = [actual].flat().map((item) => matches(item, expected));
    return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
  });

/** A record with these fields and no others. */
export const exactly = (expected: unknown) =>
  new Pattern((actual) => matches(actual, expected) === true && matches(expected, actual) === true);

export const not = (expected: unknown) =>
  new Pattern((actual) => {
    const verdict = matches(actual, expected);
    return verdict === undefined ? undefined : !verdict;
  });
