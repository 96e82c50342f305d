import { defineConfig } from '@chakra-ui/react';
import { semanticTokens, tokens } from '@chakra-ui/react/theme';

import { colors } from './colors';

const UNUSED_PALETTES = ['cyan', 'pink', 'purple', 'whiteAlpha', 'yellow'];
const withoutUnused = <Palette>(palettes: Record<string, Palette>) =>
  Object.fromEntries(Object.entries(palettes).filter(([name]) => !UNUSED_PALETTES.includes(name)));

const defaults = defineConfig({
  theme: {
    semanticTokens: { ...semanticTokens, colors: withoutUnused(semanticTokens.colors) },
    tokens: { ...tokens, colors: withoutUnused(tokens.colors) },
  },
});

const look = defineConfig({
  theme: {
    tokens: {
      fonts: {
        body: { value: "'Inter Variable', system-ui, sans-serif" },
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

export const TOKEN_CONFIGS = [defaults, look];
