// Runs in the build, never in the browser.
import { ChakraProvider, createSystem, defineConfig } from '@chakra-ui/react';
import { globalCss, keyframes } from '@chakra-ui/react/theme';
import { renderToStaticMarkup } from 'react-dom/server';

import { THEME_CONFIGS } from './config';
import type { TokenVariables } from './system';
import { TOKEN_CONFIGS } from './tokens';

type GlobalStyles = typeof globalCss;

const foundations = defineConfig({
  preflight: true,
  theme: { keyframes },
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
});

const classes = Object.values(
  import.meta.glob<GlobalStyles>('/src/**/*.styles.ts', { eager: true, import: 'default' }),
).map((styles) => ({ globalCss: styles }));

export const fullSystem = createSystem(...THEME_CONFIGS, ...TOKEN_CONFIGS, foundations, ...classes);

export const stylesheet = renderToStaticMarkup(
  <ChakraProvider value={fullSystem}>{null}</ChakraProvider>,
).replaceAll(/<\/?style[^>]*>/g, '');

const { tokens } = fullSystem;

export const variables: TokenVariables = {
  categories: Object.fromEntries(
    [...tokens.categoryMap.keys()].map((category) => [
      category,
      tokens.getCategoryValues(category),
    ]),
  ),
  palettes: Object.fromEntries(
    [...tokens.colorPaletteMap].map(([name, palette]) => [name, Object.fromEntries(palette)]),
  ),
};
