import { defineSemanticTokens } from '@chakra-ui/react';
import { tokens } from '@chakra-ui/react/theme';

const pair = (light: string, dark: string) => ({ value: { _light: light, _dark: dark } });

const { blue, gray, green, orange, red, teal } = tokens.colors;

/** The roles that Chakra's recipes expect of a `colorPalette`. */
const palette = (shades: typeof red) => ({
  solid: shades[600],
  contrast: { value: 'white' },
  fg: pair(shades[700].value, shades[300].value),
  subtle: pair(shades[100].value, shades[900].value),
  muted: pair(shades[200].value, shades[800].value),
  emphasized: pair(shades[300].value, shades[700].value),
  border: pair(shades[500].value, shades[400].value),
  focusRing: shades[500],
});

const focusRing = pair(green[600].value, green[400].value);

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
    error: { value: '{colors.red.fg}' },
    warning: { value: '{colors.orange.fg}' },
  },
  border: {
    DEFAULT: pair('#e4e5e9', '#2a2c31'),
    muted: pair('#eeeff1', '#222428'),
    emphasized: pair('#cfd1d7', '#3d4048'),
    error: { value: '{colors.red.border}' },
  },
  gray: {
    ...palette(gray),
    solid: pair(gray[900].value, 'white'),
    contrast: pair('white', 'black'),
    fg: pair(gray[800].value, gray[200].value),
    subtle: pair('#f0f0f2', '#26282d'),
    border: pair('#d9dbe0', '#363940'),
    focusRing,
  },
  brand: {
    solid: pair('#15803d', '#15803d'),
    contrast: pair('white', 'white'),
    fg: pair('#146c37', '#5fd68c'),
    subtle: pair('#e7f6ec', '#12291b'),
    muted: pair('#c9ecd5', '#183a25'),
    emphasized: pair('#a3dfb8', '#1f5233'),
    border: pair('#15803d', '#2f9e5a'),
    focusRing,
  },
  blue: palette(blue),
  green: palette(green),
  orange: {
    ...palette(orange),
    solid: pair(orange[600].value, orange[500].value),
    contrast: pair('white', 'black'),
  },
  red: palette(red),
  teal: palette(teal),
  // Behind a dialog.
  blackAlpha: { 500: tokens.colors.blackAlpha[500] },
  sidebar: {
    DEFAULT: pair('#15171b', '#0a0b0c'),
    active: pair('#292c33', '#1f2126'),
    fg: pair('#a9aeb9', '#a2a6b0'),
    accent: green[400],
  },
});

const shadow = (offset: number, blur: number) =>
  pair(
    `0 ${offset}px ${blur}px #18181b1a, 0 0 1px #18181b4d`,
    `0 ${offset}px ${blur}px #000000a3, inset 0 0 1px #d4d4d84d`,
  );

export const shadows = { md: shadow(4, 8), lg: shadow(8, 16), xl: shadow(16, 24) };
