import { readFileSync } from 'node:fs';

import { defaultSystem } from '@chakra-ui/react';
import * as chakraTheme from '@chakra-ui/react/theme';
import { expect, test } from 'vitest';

import { filesIn } from '../../../scripts/steps';
import { getSystem } from './system';

const theme = getSystem();

const source = filesIn('src')
  .filter((file) => /(?<!\.test)\.(tsx?|css)$/.test(file) && !file.includes('generated'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

const variablesIn = (text) =>
  text.match(/--chakra-[\w-]+(\\*\.\d)?/g)?.map((name) => name.replaceAll('\\', '')) ?? [];
const defined = new Set(variablesIn(JSON.stringify([theme.getTokenCss(), theme.getGlobalCss()])));
// CSS knows black, white and transparent by name.
const isMissing = (name) => !defined.has(name) && !/-colors-(black|white|transparent)$/.test(name);

/** The variables that Chakra's full theme would use for these styles, and that ours lacks. */
const missingFor = (styles) =>
  [...new Set(variablesIn(JSON.stringify(styles.map((one) => defaultSystem.css(one)))))].filter(
    isMissing,
  );

/** A recipe's base and variants, for each of its slots. */
function stylesOf({ slots, base, variants = {} }) {
  const styles = [base, ...Object.values(variants).flatMap(Object.values)];
  return slots ? styles.flatMap(Object.values) : styles;
}

const recipeStyles = [...new Set(source.match(/\b\w+Recipe\b/g))].flatMap((name) =>
  name in chakraTheme ? stylesOf(chakraTheme[name]) : [],
);

test('the theme has every token that a style prop names', () => {
  const props = Array.from(
    source.matchAll(/\b(\w+)(?:=\{?|: )(\{ [^{}]*\}|["'][^"'\n]*["']|[^{}\n]*\? [^{}\n]*)/g),
  )
    .filter(
      ([, prop]) =>
        defaultSystem.isValidProperty(prop) &&
        !/^(colorPalette|css|base|sm|md|lg|xl|_.*)$/.test(prop),
    )
    .flatMap(([, prop, values]) =>
      Array.from(values.matchAll(/["']([\w.-]+)["']/g), ([, value]) => ({ [prop]: value })),
    );

  expect(props.length).toBeGreaterThan(500);
  expect(missingFor(props)).toEqual([]);
});

test("the theme has every token of Chakra's recipes in use", () => {
  // A recipe's `colorPalette` lists the palette's numbered shades, but none is read.
  const missing = missingFor(recipeStyles).filter((name) => !/-colors-.*-\d+$/.test(name));
  // Term sets its tooltip's colours, and the progress bar has no inner shadow.
  expect(missing.sort()).toEqual([
    '--chakra-colors-bg-inverted',
    '--chakra-colors-fg-inverted',
    '--chakra-shadows-inset',
  ]);
});

test('the theme has every variable that a style sheet reads', () => {
  const read = source.match(/var\(--chakra-[\w-]+/g).flatMap(variablesIn);
  expect(read.filter(isMissing)).toEqual([]);
});

test('the theme has every animation of the recipes in use', () => {
  const named = JSON.stringify(recipeStyles.map((one) => defaultSystem.css(one))).match(
    /\b(fade|scale|slide)-(in|out|from|to)[\w-]*/g,
  );
  const missing = [...new Set(named)].filter(
    (name) => !theme.query.keyframes.list().includes(name),
  );
  // Only a drawer from the left is in use.
  expect(missing.filter((name) => !/(top|right|bottom)-full$/.test(name))).toEqual([]);
  expect(named.length).toBeGreaterThan(10);
});

test('the theme has every token that a style refers to in braces', () => {
  const references = source.match(/(?<!\$)\{(colors|sizes|spacing|radii|fontSizes)\.[\w.]+\}/g);
  expect(missingFor(references.map((value) => ({ '--any': value })))).toEqual([]);
});
