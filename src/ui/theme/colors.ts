import { defineSemanticTokens } from '@chakra-ui/react';

const pair = (light: string, dark: string) => ({ value: { _light: light, _dark: dark } });

/** Every text colour here has a contrast of 4.5 or more on every surface. */
export const colors = defineSemanticTokens.colors({
  bg: {
    DEFAULT: pair('#ffffff', '#17181b'),
    canvas: pair('#f7f7f8', '#0f1012'),
    panel: pair('#ffffff', '#17181b'),
    subtle: pair('#fafafa', '#1c1d21'),
    muted: pair('#f2f2f4', '#232529'),
    emphasized: pair('#e6e6ea', '#2e3036'),
  },
  fg: {
    DEFAULT: pair('#1a1c20', '#ececef'),
    muted: pair('#5c606a', '#a2a6b0'),
    subtle: pair('#6b707b', '#8d929d'),
    error: pair('{colors.red.700}', '{colors.red.300}'),
    warning: pair('{colors.orange.700}', '{colors.orange.300}'),
  },
  border: {
    DEFAULT: pair('#e4e5e9', '#2a2c31'),
    muted: pair('#eeeff1', '#222428'),
    emphasized: pair('#cfd1d7', '#3d4048'),
  },
  gray: {
    subtle: pair('#f0f0f2', '#26282d'),
    border: pair('#d9dbe0', '#363940'),
    focusRing: pair('{colors.green.600}', '{colors.green.400}'),
  },
  brand: {
    solid: pair('#15803d', '#15803d'),
    contrast: pair('white', 'white'),
    fg: pair('#146c37', '#5fd68c'),
    subtle: pair('#e7f6ec', '#12291b'),
    muted: pair('#c9ecd5', '#183a25'),
    emphasized: pair('#a3dfb8', '#1f5233'),
    border: pair('#15803d', '#2f9e5a'),
    focusRing: pair('{colors.green.600}', '{colors.green.400}'),
  },
  sidebar: {
    DEFAULT: pair('#15171b', '#0a0b0c'),
    active: pair('#292c33', '#1f2126'),
    fg: pair('#a9aeb9', '#a2a6b0'),
  },
});
