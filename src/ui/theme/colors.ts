import { defineSemanticTokens } from '@chakra-ui/react';

import { BLUE, GREEN, ORANGE, RED, TEAL } from './shades';

const pair = (light: string, dark: string) => ({ value: { _light: light, _dark: dark } });

const one = (value: string) => ({ value });

/** A colour that shows a state. Only gray and brand have all the roles that Chakra's recipes read. */
const palette = (shades: typeof RED) => ({
  solid: one(shades[600]),
  contrast: one('white'),
  fg: pair(shades[700], shades[300]),
  subtle: pair(shades[100], shades[900]),
  border: pair(shades[500], shades[400]),
});

const focusRing = pair(GREEN[600], GREEN[400]);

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
    solid: pair('#18181b', 'white'),
    contrast: pair('white', 'black'),
    fg: pair('#27272a', '#e4e4e7'),
    subtle: pair('#f0f0f2', '#26282d'),
    muted: pair('#e4e4e7', '#27272a'),
    border: pair('#d9dbe0', '#363940'),
    focusRing,
  },
  brand: {
    solid: one('#15803d'),
    contrast: one('white'),
    fg: pair('#146c37', '#5fd68c'),
    subtle: pair('#e7f6ec', '#12291b'),
    muted: pair('#c9ecd5', '#183a25'),
    border: pair('#15803d', '#2f9e5a'),
    focusRing,
  },
  blue: palette(BLUE),
  green: palette(GREEN),
  orange: {
    ...palette(ORANGE),
    solid: pair(ORANGE[600], ORANGE[500]),
    contrast: pair('white', 'black'),
  },
  red: palette(RED),
  teal: palette(TEAL),
  // Behind a dialog.
  blackAlpha: { 500: one('#0000005c') },
  sidebar: {
    DEFAULT: pair('#15171b', '#0a0b0c'),
    active: pair('#292c33', '#1f2126'),
    fg: pair('#a9aeb9', '#a2a6b0'),
    accent: one(GREEN[400]),
  },
});

const shadow = (offset: number, blur: number) =>
  pair(
    `0 ${offset}px ${blur}px #18181b1a, 0 0 1px #18181b4d`,
    `0 ${offset}px ${blur}px #000000a3, inset 0 0 1px #d4d4d84d`,
  );

export const shadows = { md: shadow(4, 8), lg: shadow(8, 16), xl: shadow(16, 24) };
