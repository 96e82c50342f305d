import { defineConfig } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import {
  animationStyles,
  breakpoints,
  cssVarsPrefix,
  cssVarsRoot,
  layerStyles,
  semanticTokens,
  textStyles,
  tokens,
} from '@chakra-ui/react/theme';

import { colors } from './colors';
import { denseRecipes, usedRecipes } from './recipes';

const UNUSED_PALETTES = ['cyan', 'pink', 'purple', 'whiteAlpha', 'yellow'];
const withoutUnused = <Palette>(palettes: Record<string, Palette>) =>
  Object.fromEntries(Object.entries(palettes).filter(([name]) => !UNUSED_PALETTES.includes(name)));

/** Chakra's default theme, less what the console never shows: every load would pay for working it out. */
const foundations = defineConfig({
  cssVarsPrefix,
  cssVarsRoot,
  theme: {
    animationStyles,
    breakpoints,
    layerStyles,
    textStyles,
    semanticTokens: { ...semanticTokens, colors: withoutUnused(semanticTokens.colors) },
    tokens: { ...tokens, colors: withoutUnused(tokens.colors) },
  },
});

const look = defineConfig({
  theme: {
    breakpoints: { '2xl': '1400px' },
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

export const THEME_CONFIGS = [defaultBaseConfig, foundations, usedRecipes, denseRecipes, look];
