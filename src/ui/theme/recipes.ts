import { defineConfig } from '@chakra-ui/react';
import {
  alertSlotRecipe,
  badgeRecipe,
  breadcrumbSlotRecipe,
  buttonRecipe,
  cardSlotRecipe,
  dataListSlotRecipe,
  fieldSlotRecipe,
  inputRecipe,
  nativeSelectSlotRecipe,
  skeletonRecipe,
  spinnerRecipe,
  textareaRecipe,
} from '@chakra-ui/react/theme';

/**
 * The recipes that most pages need. Pass any other Chakra component its `recipe` where it is used,
 * so that the recipe loads with that code. Without one it renders unstyled.
 */
export const usedRecipes = defineConfig({
  theme: {
    recipes: {
      badge: badgeRecipe,
      button: buttonRecipe,
      input: inputRecipe,
      skeleton: skeletonRecipe,
      spinner: spinnerRecipe,
      textarea: textareaRecipe,
    },
    slotRecipes: {
      alert: alertSlotRecipe,
      breadcrumb: breadcrumbSlotRecipe,
      card: cardSlotRecipe,
      dataList: dataListSlotRecipe,
      field: fieldSlotRecipe,
      nativeSelect: nativeSelectSlotRecipe,
    },
  },
});

const control = { bg: 'bg.panel', borderColor: 'gray.border' };

/** Controls are 32 px high, and buttons are outlined by default. */
export const denseRecipes = defineConfig({
  theme: {
    recipes: {
      badge: { base: { userSelect: 'auto' } },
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
      dataList: {
        slots: [],
        base: { itemValue: { display: 'block', overflowWrap: 'anywhere' } },
        variants: {
          orientation: {
            horizontal: {
              item: { alignItems: 'start', gap: '3' },
              itemLabel: { w: '28', minWidth: '28' },
            },
          },
        },
      },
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
