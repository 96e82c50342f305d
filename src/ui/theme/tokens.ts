import { defineConfig } from '@chakra-ui/react';

import { mapValues } from '@/lib/objects';

import { colors, shadows } from './colors';

const tokensOf = <Value>(values: Record<string, Value>) =>
  mapValues(values, (value) => ({ value }));

/** Chakra's scale, where a step is a quarter of a rem. */
const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12, 16];
const LARGE_STEPS = [20, 24, 28, 32, 36, 48, 52, 56, 72, 96];
const scaleOf = (steps: number[]) =>
  Object.fromEntries(steps.map((step) => [step, `${step / 4}rem`]));

const SANS_SERIF = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Arial, sans-serif";

/**
 * Chakra processes every token on each page load, so the theme has only those in use, under Chakra's
 * names. A test names any that a component or a recipe needs and this lacks.
 */
export const consoleTokens = defineConfig({
  theme: {
    tokens: {
      animations: tokensOf({
        spin: 'spin 1s linear infinite',
        pulse: 'pulse 2s ease-in-out infinite',
      }),
      cursor: tokensOf({ disabled: 'not-allowed', menuitem: 'pointer', option: 'default' }),
      durations: tokensOf({
        faster: '100ms',
        fast: '150ms',
        moderate: '200ms',
        slow: '300ms',
        slower: '400ms',
        slowest: '500ms',
      }),
      easings: tokensOf({ 'ease-in-smooth': 'cubic-bezier(0.32, 0.72, 0, 1)' }),
      fonts: tokensOf({ body: SANS_SERIF, mono: 'ui-monospace, Menlo, Consolas, monospace' }),
      fontSizes: tokensOf({
        '2xs': '0.625rem',
        xs: '0.75rem',
        table: '0.8125rem',
        sm: '0.875rem',
        md: '1rem',
        lg: '1.125rem',
        xl: '1.25rem',
        '2xl': '1.5rem',
      }),
      fontWeights: tokensOf({ normal: 400, medium: 500, semibold: 600, bold: 700 }),
      letterSpacings: tokensOf({ tight: '-0.025em', widest: '0.1em' }),
      lineHeights: tokensOf({ short: 1.375 }),
      radii: tokensOf({ none: '0', l1: '4px', l2: '6px', l3: '8px', full: '9999px' }),
      sizes: tokensOf({
        ...scaleOf([...STEPS, ...LARGE_STEPS]),
        xs: '20rem',
        sm: '24rem',
        md: '28rem',
        lg: '32rem',
        '2xl': '42rem',
        '3xl': '48rem',
        '4xl': '56rem',
        fit: 'fit-content',
        full: '100%',
        dvh: '100dvh',
        sidebar: '225px',
        header: '3rem',
      }),
      spacing: tokensOf(scaleOf(STEPS)),
      zIndex: tokensOf({ docked: 10, popover: 1500, skipNav: 1600, toast: 1700, tooltip: 1800 }),
    },
    semanticTokens: { colors, shadows },
  },
});
