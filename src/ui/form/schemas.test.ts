import { beforeAll, expect, test } from 'vitest';

import { startTranslating } from '@/i18n/setup';

import { dateTimeField } from './schemas';

beforeAll(() => startTranslating('en'));

const read = (text) => {
  const { data, error } = dateTimeField.safeParse(text);
  return data ?? error.issues.map(({ message }) => message).join();
};

test.each([
  ['2026-03-29 01:59', '2026-03-29T00:59:00.000Z'],
  ['2026-03-29 02:30', 'This time does not exist, because the clocks go forward that night'],
  ['2026-03-29 03:00', '2026-03-29T01:00:00.000Z'],
  ['2026-10-25 02:30', '2026-10-25T00:30:00.000Z'],
  ['soon', expect.stringMatching(/^Enter a date[^.]*$/)],
])('%s in Prague reads as %s', (text, expected) => {
  expect(read(text)).toEqual(expected);
});
