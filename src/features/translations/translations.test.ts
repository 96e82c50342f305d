import { expect, test } from 'vitest';

import { isEdited, isMissing, listEntries, matches } from './entries';
import { comparePlaceholders } from './placeholders';

test.each([
  ['Smazat {{name}}?', [], []],
  ['{{ name }}: smazat {{name}}?', [], []],
  ['Smazat {{na me}}?', ['{{name}}'], ['{{na me}}']],
  ['Smazat?', ['{{name}}'], []],
  ['Smazat {{name}?', ['{{name}}'], []],
  ['Smazat {{jméno}}?', ['{{name}}'], ['{{jméno}}']],
  ['Smazat {{name}} a {{count}}?', [], ['{{count}}']],
])('%j loses %j and invents %j', (text, lost, invented) => {
  expect(comparePlaceholders(text, 'Delete {{name}}?')).toEqual({ lost, invented });
});

const [days, banner] = listEntries(
  {
    en: { 'app.days_one': 'day', 'app.days_other': 'days' },
    cs: {
      'app.days_one': 'den',
      'app.days_few': 'dny',
      'app.days_many': 'dne',
      'app.days_other': 'dní',
    },
  },
  { en: { 'app.pick_one': 'Hello {{name}}' }, cs: { 'app.days_other': 'dnů' } },
);

test("a plural is one entry with each language's forms", () => {
  expect(days.wordings.map(({ text }) => text)).toEqual([
    'day',
    'days',
    'den',
    'dny',
    'dne',
    'dnů',
  ]);
  expect(days.wordings.filter(isEdited)).toMatchObject([{ key: 'app.days_other', shipped: 'dní' }]);
  expect([matches(days, 'DNU'), matches(days, 'app.day'), matches(days, 'dní')]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a key that only the service has is missing where it has no text, and keeps the other language's placeholders", () => {
  expect(banner.key).toBe('app.pick_one');
  expect(banner.wordings.filter(isEdited)).toEqual([]);
  expect(banner.wordings.filter(isMissing)).toMatchObject([
    { language: 'cs', model: 'Hello {{name}}' },
  ]);
});
