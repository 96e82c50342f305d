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

import { colors } from './colors';
import { denseRecipes, usedRecipes } from './recipes';

/** Chakra's default theme without its recipes, most of which the console never shows. */
const foundations = defineConfig({
  preflight: true,
  cssVarsPrefix,
  cssVarsRoot,
  globalCss,
  theme: {
    animationStyles,
    breakpoints,
    keyframes,
    layerStyles,
    semanticTokens,
    textStyles,
    tokens,
  },
});

const look = defineConfig({
  globalCss: {
    html: { bg: 'bg.canvas', scrollPaddingTop: '16', scrollPaddingBottom: '20' },
    'html:has(.stays)': { md: { scrollPaddingTop: '8.5rem' } },
    body: { textStyle: 'sm' },
    '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
    ':focus-visible': { outline: '2px solid {colors.brand.focusRing}', outlineOffset: '1px' },
    '.lucide': { boxSize: '4', flexShrink: 0 },
    '.link': {
      color: 'brand.fg',
      textUnderlineOffset: '3px',
      _hover: { textDecoration: 'underline' },
    },
    // Colour alone would not tell a link from the sentence around it.
    '.chakra-alert__root .link': { color: 'inherit', textDecoration: 'underline' },
    '.faint': { color: 'fg.subtle' },
    '.figures': { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
    '.figures small': { fontSize: '0.75em', fontWeight: 'normal', lineHeight: '1' },
    '.chart-tooltip': {
      display: 'grid',
      gridTemplateColumns: '1fr auto',
      rowGap: '1',
      '& > :nth-of-type(2n + 3)': { textAlign: 'end' },
      color: 'fg',
      '& > :first-of-type': { gridColumn: 'span 2', fontWeight: 'semibold' },
    },
    '.clipped': { display: 'block', truncate: true },
    // Or the part of a link that is cut off would still lie over its neighbour.
    '.clipped > .link': {
      display: 'block',
      w: 'fit',
      maxW: 'full',
      lineHeight: '1.5rem',
      truncate: true,
      outlineOffset: '-2px',
    },
    '.copyable': {
      minH: '6',
      mx: '-1',
      my: '-0.5',
      px: '1',
      rounded: 'l1',
      fontFamily: 'mono',
      fontSize: '0.95em',
      cursor: 'copy',
      _hover: { bg: 'bg.emphasized' },
    },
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
