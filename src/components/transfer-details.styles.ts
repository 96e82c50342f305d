import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.transfer': {
    display: 'flex',
    alignItems: 'start',
    justifyContent: 'space-between',
    flexWrap: 'wrap',
    // A scanner needs dark on light, whatever the theme.
    '& > svg': { boxSize: '36', m: '1.5', bg: 'white', rounded: 'l2' },
  },
});
