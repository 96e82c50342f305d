import { defineConfig } from '@chakra-ui/react';
import { tokens } from '@chakra-ui/react/theme';

import { colors, shadows } from './colors';

/** Chakra processes every token on each page load, so the theme takes only those in use. */
const pick = <Token>(group: Record<string, Token>, isUsed: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(group).filter(([name]) => isUsed(name)));

export const chakraTokens = defineConfig({
  theme: {
    tokens: {
      ...tokens,
      aspectRatios: {},
      blurs: {},
      borders: {},
      colors: pick(tokens.colors, (name) => ['transparent', 'black', 'white'].includes(name)),
      // No fractions such as "1/3".
      sizes: pick(tokens.sizes, (name) => !name.includes('/')),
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
      shadows,
      radii: { l1: { value: '4px' }, l2: { value: '6px' }, l3: { value: '8px' } },
    },
  },
});
