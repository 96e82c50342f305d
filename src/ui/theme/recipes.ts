import { defineConfig } from '@chakra-ui/react';
import {
  alertSlotRecipe,
  buttonRecipe,
  fieldSlotRecipe,
  inputRecipe,
  nativeSelectSlotRecipe,
  skeletonRecipe,
  spinnerRecipe,
  textareaRecipe,
} from '@chakra-ui/react/theme';

/**
 * Only these are in the first load. Any other Chakra component is given its `recipe` where it is
 * used, so that it loads with that code; without one it renders unstyled.
 */
export const usedRecipes = defineConfig({
  theme: {
    recipes: {
      button: buttonRecipe,
      input: inputRecipe,
      skeleton: skeletonRecipe,
      spinner: spinnerRecipe,
      textarea: textareaRecipe,
    },
    slotRecipes: {
      alert: alertSlotRecipe,
      field: fieldSlotRecipe,
      nativeSelect: nativeSelectSlotRecipe,
    },
  },
});

const control = { bg: 'bg.panel', borderColor: 'gray.border' };

/** Controls are 32 px high, and a button is quiet unless it says otherwise. */
export const denseRecipes = defineConfig({
  theme: {
    recipes: {
      button: {
        variants: {
          size: {
            md: { h: '8', minW: '8', px: '3', gap: '1.5', _icon: { width: '4', height: '4' } },
          },
          variant: { outline: { bg: 'bg.panel' } },
        },
        defaultVariants: { variant: 'outline' },
      },
      input: {
        variants: {
          size: { md: { px: '2.5', '--input-height': 'sizes.8' } },
          variant: { outline: control },
        },
      },
      textarea: { variants: { size: { md: { px: '2.5' } }, variant: { outline: control } } },
    },
    slotRecipes: {
      nativeSelect: {
        slots: [],
        variants: {
          size: { md: { root: { '--select-field-height': 'sizes.8' }, field: { ps: '2.5' } } },
          variant: { outline: { field: control } },
        },
      },
    },
  },
});
