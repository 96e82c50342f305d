import { defineGlobalStyles } from '@chakra-ui/react';

const wrappingRow = { display: 'flex', alignItems: 'center', flexWrap: 'wrap' };

export default defineGlobalStyles({
  '.stack': { display: 'flex', flexDirection: 'column', gap: '4' },
  '.spread': { display: 'flex', alignItems: 'center', justifyContent: 'space-between' },
  '.breadcrumbs': {
    ...wrappingRow,
    gap: '1',
    color: 'fg.muted',
    fontSize: 'table',
    '& li': { display: 'flex', alignItems: 'center', gap: '1', minH: '6' },
    '& a:hover': { color: 'fg', textDecoration: 'underline' },
    '& svg': { boxSize: '3' },
  },
  '.page-head': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '1',
    mb: '4',
    '& > div': { ...wrappingRow, justifyContent: 'space-between', gap: '3', minH: '8' },
  },
  // A phone has no room to spare for a header that stays in view.
  '.stays': {
    position: { md: 'sticky' },
    top: '{sizes.header}',
    zIndex: 2,
    pt: '1',
    bg: 'bg.canvas',
  },
  'html:has(.stays)': { md: { scrollPaddingTop: '8.5rem' } },
  '.page-title': {
    ...wrappingRow,
    columnGap: '3',
    rowGap: '1',
    minW: '0',
    '& h1': {
      textStyle: 'xl',
      fontWeight: 'semibold',
      letterSpacing: 'tight',
      overflowWrap: 'anywhere',
    },
  },
  '.page-actions': { ...wrappingRow, gap: '2', smDown: { w: 'full', '& > *': { flexGrow: 1 } } },
  '.tab-strip': {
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
  },
});
