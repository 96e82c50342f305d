import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { filesIn } from '../../scripts/steps';
import { texts as czechAreas } from './locales/cs/areas';
import { texts as czechEntry } from './locales/cs/entry';
import { texts as czechManagement } from './locales/cs/management';
import { texts as englishAreas } from './locales/en/areas';
import { texts as englishEntry } from './locales/en/entry';
import { texts as englishManagement } from './locales/en/management';

const en = { ...englishEntry, ...englishAreas, ...englishManagement };
const cs = { ...czechEntry, ...czechAreas, ...czechManagement };

const PLURAL = /_(one|few|many|other)$/;
const keysOf = (texts) =>
  [...new Set(Object.keys(texts).map((key) => key.replace(PLURAL, '')))].sort();
const placeholdersOf = (text) => (text.match(/{{.*?}}/g) ?? []).sort();

test('English and Czech have the same keys', () => {
  expect(keysOf(czechEntry)).toEqual(keysOf(englishEntry));
  expect(keysOf(czechAreas)).toEqual(keysOf(englishAreas));
  expect(keysOf(czechManagement)).toEqual(keysOf(englishManagement));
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
