import type { SystemStyleObject } from '@chakra-ui/react';

/** Cells are plain elements styled from here, which renders five times faster than styled ones. */
export const tableStyles: SystemStyleObject = {
  position: 'relative',
  overflowX: 'auto',
  outlineOffset: '-2px',
  '& table': { width: 'full', fontSize: 'table' },
  '& th, & td': {
    h: '10',
    px: '2',
    whiteSpace: 'nowrap',
    textAlign: 'start',
    _first: { ps: '4' },
    _last: { pe: '4' },
  },
  '& thead th': {
    position: 'sticky',
    top: '0',
    h: '9',
    bg: 'bg.subtle',
    color: 'fg.muted',
    fontSize: 'xs',
    fontWeight: 'medium',
  },
  '& tbody tr': { borderTopWidth: '1px', borderColor: 'border.muted' },
  '& [data-layout=end]': { textAlign: 'end' },
  '& [data-layout=wrap]': {
    width: 'full',
    minW: '16rem',
    py: '2',
    whiteSpace: 'normal',
    overflowWrap: 'anywhere',
  },
  '& [data-layout=actions]': { width: '0', textAlign: 'end' },
  '& [data-layout=narrow]': { width: '0', pe: '0' },
  // A zero maximum lets the cell shrink below its text, which then gets an ellipsis.
  '& [data-layout=stretch]': { width: '25%', minW: '8rem', maxW: '0' },
  // The first name in a row is the one that people look for.
  '& [data-layout=stretch] ~ [data-layout=stretch]': {
    minW: { base: '8rem', xl: '4.5rem' },
  },
  '& th button': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1',
    minH: '6',
    rounded: 'l1',
    cursor: 'pointer',
    _hover: { color: 'fg' },
    '& svg': { boxSize: '3' },
  },
  '& input[type=checkbox]': { boxSize: '3.5', accentColor: 'brand.solid', cursor: 'pointer' },
  '& .row-check': {
    display: 'grid',
    placeItems: 'center',
    w: '8',
    h: '9',
    ms: '-2.5',
    me: '-2',
    cursor: 'pointer',
    userSelect: 'none',
  },
  '& tr:has(td input:checked)': { bg: 'brand.subtle/60' },
  '& th[aria-sort]': { color: 'fg' },
  '& tr[data-link]': {
    cursor: 'pointer',
    _hover: { bg: 'bg.muted/60' },
    _focusWithin: { bg: 'bg.muted/60' },
  },
  '& .two-lines': {
    minW: '0',
    lineHeight: '1.05rem',
    '& > * + *': { color: 'fg.muted', fontSize: 'xs', fontWeight: 'normal' },
  },
  '& .expandable': {
    '& summary': { py: '1', cursor: 'pointer' },
    '& pre': {
      maxW: 'sm',
      mb: '2',
      fontSize: 'xs',
      whiteSpace: 'pre-wrap',
      overflowWrap: 'anywhere',
    },
  },
  '& [data-layout=stretch] > .row-link': { maxW: 'full' },
  '& .row-link': {
    display: 'inline-flex',
    alignItems: 'center',
    minH: '6',
    rounded: 'l1',
    fontWeight: 'medium',
  },
};
