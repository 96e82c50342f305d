import { chakra } from '@chakra-ui/react';

/** Navigation that looks like tabs. Chakra's `Tabs` would give its links the role of a tab. */
export const TabStrip = chakra('nav', {
  base: {
    display: 'flex',
    alignItems: 'center',
    columnGap: '5',
    overflowX: 'auto',
    boxShadow: 'inset 0 -1px {colors.border}',
    '& > *': { flexShrink: 0 },
  },
});

/** The open one has `aria-current`. */
export const Tab = chakra('button', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '1.5',
    h: '9',
    borderBottom: '2px solid transparent',
    color: 'fg.muted',
    fontWeight: 'medium',
    cursor: 'pointer',
    outlineOffset: '-2px',
    _hover: { color: 'fg' },
    '&[aria-current]': { color: 'fg', borderColor: 'brand.border' },
    // Forced colours would paint the transparent borders too.
    _highContrast: { borderColor: 'Canvas', '&[aria-current]': { borderColor: 'Highlight' } },
    _print: { '&:not([aria-current=page])': { display: 'none' } },
  },
});
