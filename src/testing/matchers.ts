import '@testing-library/jest-dom/vitest';

import { expect } from 'vitest';

import { type Name, plain, textOf } from './queries';

declare module 'vitest' {
  interface Matchers {
    /** The whole text of an element, or of each element in a list. A pattern may match a part. */
    toHaveText: (expected: Name | Name[]) => void;
    /** A part of the text of an element, or of each element in a list. */
    toContainText: (expected: Name | Name[]) => void;
    /** Disabled natively or with `aria-disabled`, which keeps a button focusable. */
    toBeBlocked: () => void;
  }
}

const textMatcher =
  (fits: (actual: string, wanted: string) => boolean) =>
  (received: Element | Element[], expected: Name | Name[]) => {
    const actual = [received].flat().map(textOf);
    const wanted = [expected].flat();
    const pass =
      actual.length === wanted.length &&
      wanted.every((text, index) => {
        const shown = actual[index] ?? '';
        return typeof text === 'string' ? fits(shown, plain(text)) : text.test(shown);
      });
    const message = () =>
      `expected ${actual.join(' | ')} ${pass ? 'not ' : ''}to match ${wanted.join(' | ')}`;
    return { pass, message, actual, expected: wanted };
  };

expect.extend({
  toHaveText: textMatcher((actual, wanted) => actual === wanted),
  toContainText: textMatcher((actual, wanted) => actual.includes(wanted)),

  toBeBlocked(received: Element) {
    const pass = received.closest(':disabled, [aria-disabled=true]') !== null;
    return {
      pass,
      message: () => `expected "${textOf(received)}" ${pass ? 'not ' : ''}to be blocked`,
    };
  },
});
