import { defineConfig } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import {
  animationStyles,
  breakpoints,
  cssVarsPrefix,
  cssVarsRoot,
  layerStyles,
  textStyles,
} from '@chakra-ui/react/theme';

import { denseRecipes, usedRecipes } from './recipes';

const foundations = defineConfig({
  cssVarsPrefix,
  cssVarsRoot,
  theme: {
    animationStyles,
    breakpoints: { ...breakpoints, '2xl': '1400px' },
    layerStyles,
    textStyles,
  },
});

/** All of the theme but its tokens, which only the build works out. */
export const THEME_CONFIGS = [defaultBaseConfig, foundations, usedRecipes, denseRecipes];
