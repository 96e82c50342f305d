import * as defaults from '@chakra-ui/react/theme';
import { expect, test } from 'vitest';

import { fullSystem, variables } from './compile';
import { createConsoleSystem } from './system';

const system = createConsoleSystem(variables);

test('every style prop makes of every token what the full system does', () => {
  const names = new Set(Object.values(variables.categories).flatMap(Object.keys));
  const references = [...fullSystem.tokens.flatMap.keys()].map((path) => `{${path}}`);
  const values = [...names, ...Object.keys(variables.palettes), 'bg.muted/60', '13px'];
  const pairs = [
    ...Object.keys(fullSystem._config.utilities).flatMap((prop) =>
      values.map((value) => [prop, value]),
    ),
    ...references.map((value) => ['--own', value]),
  ];
  const styleIn = ({ utility }, pair) => JSON.stringify(utility.transform(...pair));

  expect(pairs.filter((pair) => styleIn(system, pair) !== styleIn(fullSystem, pair))).toEqual([]);
  expect(system.css({ p: '4' })).toEqual({ padding: 'var(--chakra-spacing-4)' });
});

test.each(Object.entries(defaults.slotRecipes))('the %s recipe comes out the same', (_, recipe) => {
  expect(system.sva(recipe)()).toEqual(fullSystem.sva(recipe)());
});
