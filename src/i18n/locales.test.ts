import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { filesIn } from '../../scripts/steps';
import englishFiles from './locales/en';
import { loadTexts } from './setup';

const en = await loadTexts('en');
const cs = await loadTexts('cs');

const PLURAL = /_(one|few|many|other)$/;
const keysOf = (texts) =>
  [...new Set(Object.keys(texts).map((key) => key.replace(PLURAL, '')))].sort();
const placeholdersOf = (text) => (text.match(/{{.*?}}/g) ?? []).sort();

test('English and Czech have the same keys', () => {
  expect(keysOf(cs)).toEqual(keysOf(en));
});

test('no key is in two files', () => {
  expect(Object.values(englishFiles).flatMap(Object.keys)).toEqual(Object.keys(en));
});

test('every key is in a group that the translation service serves', () => {
  expect(
    keysOf(en).filter((key) => !/^(config|admin|app\.product|app\.global)\./.test(key)),
  ).toEqual([]);
});

test('a text has the same placeholders in both languages', () => {
  for (const [key, text] of Object.entries(cs)) {
    expect(placeholdersOf(text), key).toEqual(placeholdersOf(en[key.replace(PLURAL, '_other')]));
  }
});

test.each([
  ['en', en],
  ['cs', cs],
])('%s has each of its plural forms', (language, texts) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const plurals = Object.keys(texts).filter((key) => PLURAL.test(key));
  const missing = plurals
    .flatMap((key) => forms.map((form) => key.replace(PLURAL, `_${form}`)))
    .filter((key) => !(key in texts));
  expect(missing).toEqual([]);
});

test('no key is unused', () => {
  const source = filesIn('src')
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('generated'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  // A key made in a template counts for every key that fits the template.
  const uses = Array.from(
    source.matchAll(/['`"]((?:config|admin|app)\.(?:[\w.]|\$\{.*?\})+)['`"]/g),
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '\\w+')}$`),
  );
  expect(keysOf(en).filter((key) => !uses.some((use) => use.test(key)))).toEqual([]);
});
