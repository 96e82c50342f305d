// Runs in the build, never in the browser.
import { ChakraProvider, createSystem, defineConfig } from '@chakra-ui/react';
import { globalCss, keyframes } from '@chakra-ui/react/theme';
import { renderToStaticMarkup } from 'react-dom/server';

import { THEME_CONFIGS } from './config';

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

const markup = renderToStaticMarkup(
  <ChakraProvider value={createSystem(...THEME_CONFIGS, foundations, ...classes)}>
    {null}
  </ChakraProvider>,
);

export const stylesheet = markup.replaceAll(/<\/?style[^>]*>/g, '');
