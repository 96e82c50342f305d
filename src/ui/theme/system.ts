import { createSystem } from '@chakra-ui/react';

import { THEME_CONFIGS } from './config';

export interface TokenVariables {
  /** What each token stands for in a style: `spacing` → `4` → `var(--chakra-spacing-4)`. */
  categories: Record<string, Record<string, string>>;
  /** The variables that each `colorPalette` sets. */
  palettes: Record<string, Record<`--${string}`, string>>;
}

/**
 * Chakra's system, handed the variables that the build made of the tokens. Working them out
 * again would be the slowest step of every load. system.test.ts holds it equal to the full one.
 */
export function createConsoleSystem({ categories, palettes }: TokenVariables) {
  const system = createSystem(...THEME_CONFIGS);
  const { tokens, utility, _config } = system;

  for (const [category, values] of Object.entries(categories)) {
    for (const [name, value] of Object.entries(values))
      tokens.flatMap.set(`${category}.${name}`, value);
  }
  tokens.getCategoryValues = (category) => categories[category] ?? {};
  // A style prop reads its tokens when it is registered.
  for (const [prop, config] of Object.entries(_config.utilities ?? {})) {
    if (config?.values) utility.register(prop, config);
  }
  utility.register('colorPalette', { transform: (name: string) => palettes[name] });

  // The stylesheet has the global styles.
  return { ...system, _global: [] };
}
