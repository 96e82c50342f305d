import { defineConfig } from '@chakra-ui/react';
import {
  alertSlotRecipe,
  fieldSlotRecipe,
  skeletonRecipe,
  spinnerRecipe,
} from '@chakra-ui/react/theme';

/**
 * Chakra's recipes that most pages need. Pass any other Chakra component its `recipe` where it is
 * used, so that the recipe loads with that code. Without one it renders unstyled.
 */
export const chakraRecipes = defineConfig({
  theme: {
    recipes: { skeleton: skeletonRecipe, spinner: spinnerRecipe },
    slotRecipes: { alert: alertSlotRecipe, field: fieldSlotRecipe },
  },
});

const borderless = (fill: string, hoverFill: string) => ({
  '--fill': fill,
  '--hover-fill': hoverFill,
  borderColor: 'transparent',
});

/** The controls have only the sizes and variants here. Their default look is in controls.css. */
export const consoleRecipes = defineConfig({
  theme: {
    recipes: {
      button: {
        className: 'chakra-button',
        variants: {
          size: {
            '2xs': {
              '--icon-size': 'sizes.3.5',
              h: '6',
              minW: '6',
              px: '2',
              gap: '1',
              textStyle: 'xs',
            },
            xs: { px: '2.5', gap: '1', textStyle: 'xs' },
          },
          variant: {
            outline: {},
            solid: {
              ...borderless('colors.colorPalette.solid', '{colors.colorPalette.solid/90}'),
              color: 'colorPalette.contrast',
            },
            subtle: borderless('colors.colorPalette.subtle', 'colors.colorPalette.muted'),
            ghost: borderless('transparent', 'colors.colorPalette.subtle'),
            plain: borderless('transparent', 'transparent'),
          },
        },
      },
      input: { className: 'chakra-input' },
      textarea: { className: 'chakra-textarea' },
    },
    slotRecipes: {
      card: { className: 'chakra-card', slots: ['root'] },
      nativeSelect: { className: 'chakra-native-select', slots: ['root', 'field', 'indicator'] },
    },
  },
});
