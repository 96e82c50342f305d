import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import {
  animationStyles,
  breakpoints,
  keyframes,
  layerStyles,
  textStyles,
} from '@chakra-ui/react/theme';

import { denseRecipes, usedRecipes } from './recipes';
import { chakraTokens, consoleTokens } from './tokens';

const foundations = defineConfig({
  preflight: true,
  theme: {
    animationStyles,
    breakpoints: { ...breakpoints, '2xl': '1400px' },
    keyframes,
    layerStyles,
    textStyles,
  },
  globalCss: {
    html: {
      '--global-font-mono': 'fonts.mono',
      '--global-font-body': 'fonts.body',
      '--global-color-border': 'colors.border',
      color: 'fg',
      bg: 'bg.canvas',
      colorPalette: 'gray',
      scrollPaddingTop: '16',
      scrollPaddingBottom: '20',
    },
    'html:has([data-sticky-head])': { md: { scrollPaddingTop: '8.5rem' } },
    body: { textStyle: 'sm' },
    '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
    '*::selection': { bg: 'colorPalette.emphasized/80' },
    ':focus-visible': { outline: '2px solid {colors.brand.focusRing}', outlineOffset: '1px' },
    '[data-theme-switching] *': { transition: 'none !important' },
    '.lucide': { boxSize: '4', flexShrink: 0 },
  },
});

export const system = createSystem(
  defaultBaseConfig,
  foundations,
  chakraTokens,
  consoleTokens,
  usedRecipes,
  denseRecipes,
);
