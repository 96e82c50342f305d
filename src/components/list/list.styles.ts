import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.list-tools': {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '2',
    '& > button:first-of-type': { me: { md: 'auto' } },
  },
  '.list-note': { mt: '-2', color: 'fg.muted', textStyle: 'xs' },
  '.view-tabs': {
    display: 'flex',
    alignItems: 'center',
    flexWrap: 'wrap',
    mt: '-1',
    borderBottomWidth: '1px',
    // On a phone they scroll in one line, or they would push the rows off the screen.
    mdDown: {
      flexWrap: 'nowrap',
      overflowX: 'auto',
      overflowY: 'hidden',
      '& > *': { flexShrink: 0 },
    },
    '& a': {
      display: 'flex',
      alignItems: 'center',
      gap: '1.5',
      h: '9',
      mb: '-1px',
      px: '2.5',
      borderBottom: '2px solid transparent',
      color: 'fg.muted',
      fontWeight: 'medium',
      _hover: { color: 'fg' },
      _currentPage: { color: 'fg', borderColor: 'brand.border' },
    },
    '& a .clipped': { maxW: '48' },
    '& a .figures': { fontSize: 'xs', fontWeight: 'normal' },
    '& > .ghost-button': { h: '6', ms: '1', color: 'fg.muted', fontSize: 'table' },
  },
});
