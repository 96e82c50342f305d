import { createSystem, defineConfig } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import {
  animationStyles,
  breakpoints,
  cssVarsPrefix,
  cssVarsRoot,
  globalCss,
  keyframes,
  layerStyles,
  semanticTokens,
  textStyles,
  tokens,
} from '@chakra-ui/react/theme';

import { classes } from './classes';
import { colors } from './colors';
import { denseRecipes, usedRecipes } from './recipes';

const UNUSED_PALETTES = ['cyan', 'pink', 'purple', 'whiteAlpha', 'yellow'];
const withoutUnused = <Palette>(palettes: Record<string, Palette>) =>
  Object.fromEntries(Object.entries(palettes).filter(([name]) => !UNUSED_PALETTES.includes(name)));

/** Chakra's default theme, less what the console never shows: every load would pay for working it out. */
const foundations = defineConfig({
  preflight: true,
  cssVarsPrefix,
  cssVarsRoot,
  globalCss: {
    ...globalCss,
    // The default sets two dozen variables for filters and rings, on every element.
    '*': { fontFeatureSettings: '"cv11"' },
    ':root': {
      '--global-font-mono': 'fonts.mono',
      '--global-font-body': 'fonts.body',
      '--global-color-border': 'colors.border',
    },
  },
  theme: {
    animationStyles,
    breakpoints,
    keyframes,
    layerStyles,
    textStyles,
    semanticTokens: { ...semanticTokens, colors: withoutUnused(semanticTokens.colors) },
    tokens: { ...tokens, colors: withoutUnused(tokens.colors) },
  },
});

const look = defineConfig({
  globalCss: {
    html: { bg: 'bg.canvas', scrollPaddingTop: '16', scrollPaddingBottom: '20' },
    'html:has(.stays)': { md: { scrollPaddingTop: '8.5rem' } },
    body: { textStyle: 'sm' },
    '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
    ':focus-visible': { outline: '2px solid {colors.brand.focusRing}', outlineOffset: '1px' },
    ...classes,
  },
  theme: {
    breakpoints: { '2xl': '1400px' },
    tokens: {
      fonts: { body: { value: "'Inter Variable', system-ui, sans-serif" } },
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

export const system = createSystem(defaultBaseConfig, foundations, usedRecipes, denseRecipes, look);
