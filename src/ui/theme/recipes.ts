import { defineConfig } from '@chakra-ui/react';
import { skeletonRecipe, spinnerRecipe } from '@chakra-ui/react/theme';

/**
 * The recipes that most pages need. Pass any other Chakra component its `recipe` where it is used,
 * so that the recipe loads with that code. Without one it renders unstyled.
 */
export const recipes = defineConfig({
  theme: {
    recipes: { skeleton: skeletonRecipe, spinner: spinnerRecipe },
    slotRecipes: {
      // Chakra's own would bring the slot lists of all its components into the first load.
      field: {
        slots: ['root', 'label', 'errorText', 'helperText'],
        base: {
          root: {
            position: 'relative',
            display: 'flex',
            flexDirection: 'column',
            alignItems: 'start',
            gap: '1.5',
            w: 'full',
          },
          label: { textStyle: 'sm', fontWeight: 'medium', _disabled: { opacity: 0.5 } },
          errorText: { textStyle: 'xs', fontWeight: 'medium', color: 'fg.error' },
          helperText: { textStyle: 'xs', color: 'fg.muted' },
        },
      },
    },
  },
});
