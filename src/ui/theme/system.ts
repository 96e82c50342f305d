import {
  createSystem,
  defaultBaseConfig,
  defineConfig,
  type SystemContext,
} from '@chakra-ui/react';
import {
  animationStyles,
  breakpoints,
  keyframes,
  layerStyles,
  textStyles,
} from '@chakra-ui/react/theme';

import { recipes } from './recipes';
import { consoleTokens } from './tokens';

/** Chakra processes the whole theme on each page load, so it gets only what the recipes in use name. */
const pick = <Value>(group: Record<string, Value>, used: RegExp) =>
  Object.fromEntries(Object.entries(group).filter(([name]) => used.test(name)));

const foundations = defineConfig({
  theme: {
    animationStyles,
    breakpoints: { ...breakpoints, '2xl': '1400px' },
    keyframes: pick(keyframes, /^(spin|pulse|position|(fade|scale)-.*|slide-\w+-(\w+|left-full))$/),
    layerStyles: pick(layerStyles, /^disabled$/),
    textStyles,
  },
  globalCss: { html: { colorPalette: 'gray' } },
});

let system: SystemContext | undefined;

/** Made at the first render and not at import, so that the page's requests can go out before it. */
export const getSystem = () =>
  (system ??= createSystem(defaultBaseConfig, foundations, consoleTokens, recipes));
