import { defineConfig } from '@chakra-ui/react';
import { semanticTokens, tokens } from '@chakra-ui/react/theme';

import { colors } from './colors';

/** Chakra processes every token on each page load, so the theme takes only the groups in use. */
const PALETTES = ['gray', 'green', 'blue', 'orange', 'red', 'teal'];

const pick = <Group>(groups: Record<string, Group>, names: string[]) =>
  Object.fromEntries(Object.entries(groups).filter(([name]) => names.includes(name)));

export const chakraTokens = defineConfig({
  theme: {
    tokens: {
      ...tokens,
      aspectRatios: {},
      blurs: {},
      borders: {},
      colors: pick(tokens.colors, [...PALETTES, 'transparent', 'black', 'white', 'blackAlpha']),
    },
    semanticTokens: {
      colors: pick(semanticTokens.colors, [...PALETTES, 'bg', 'fg', 'border']),
      shadows: pick(semanticTokens.shadows, ['md', 'lg', 'xl', 'inset']),
    },
  },
});

const sansSerif = { value: "-apple-system, BlinkMacSystemFont, 'Segoe UI', Arial, sans-serif" };

export const consoleTokens = defineConfig({
  theme: {
    tokens: {
      fonts: {
        body: sansSerif,
        heading: sansSerif,
        mono: { value: 'ui-monospace, Menlo, Consolas, monospace' },
      },
      cursor: { menuitem: { value: 'pointer' } },
      fontSizes: { table: { value: '0.8125rem' } },
      sizes: { sidebar: { value: '225px' }, header: { value: '3rem' } },
    },
    semanticTokens: {
      colors,
      radii: { l1: { value: '4px' }, l2: { value: '6px' }, l3: { value: '8px' } },
    },
  },
});
