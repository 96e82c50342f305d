import type { SystemStyleObject } from '@chakra-ui/react';

/** A row of links or buttons below a page's title, with the current one underlined. */
export const tabStripStyles: SystemStyleObject = {
  display: 'flex',
  gap: '5',
  overflowX: 'auto',
  boxShadow: 'inset 0 -1px {colors.border}',
  '& > *': {
    display: 'flex',
    alignItems: 'center',
    gap: '1.5',
    h: '9',
    flexShrink: 0,
    borderBottomWidth: '2px',
    borderColor: 'transparent',
    color: 'fg.muted',
    fontWeight: 'medium',
    cursor: 'pointer',
    outlineOffset: '-2px',
    _hover: { color: 'fg' },
  },
  '& > [aria-current]': { color: 'fg', borderColor: 'brand.border' },
};
