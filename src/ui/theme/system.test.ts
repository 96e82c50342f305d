import * as defaults from '@chakra-ui/react/theme';
import { expect, test } from 'vitest';

import { fullSystem, variables } from './compile';
import { createConsoleSystem } from './system';

const system = createConsoleSystem(variables);

test('every style prop makes of every token what the full system does', () => {
  const names = new Set(Object.values(variables.categories).flatMap(Object.keys));
  const references = [...fullSystem.tokens.flatMap.keys()].map((path) => `{${path}}`);
  const values = [...names, ...Object.keys(variables.palettes), 'bg.muted/60', '13px'];
  const styles = ({ utility }) => [
    ...Object.keys(fullSystem._config.utilities).flatMap((prop) =>
      values.map((value) => utility.transform(prop, value)),
    ),
    ...references.map((value) => utility.transform('--own', value)),
  ];

  expect(JSON.stringify(styles(system)) === JSON.stringify(styles(fullSystem))).toBe(true);
  expect(system.css({ p: '4' })).toEqual({ padding: 'var(--chakra-spacing-4)' });
});

test.each(Object.entries(defaults.slotRecipes))('the %s recipe comes out the same', (_, recipe) => {
  expect(system.sva(recipe)()).toEqual(fullSystem.sva(recipe)());
});
