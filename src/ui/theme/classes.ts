import { defineGlobalStyles } from '@chakra-ui/react';

import { tableStyles } from '../table/table-styles';

const badgeColors = Object.fromEntries(
  ['green', 'blue', 'orange', 'red', 'gray'].map((color) => [
    `&[data-color=${color}]`,
    { bg: `${color}.subtle`, color: `${color}.fg`, boxShadow: 'none' },
  ]),
);

/** For what a page has dozens of. A plain element with a class renders five times faster than a styled one. */
export const classes = defineGlobalStyles({
  '.lucide': { boxSize: '4', flexShrink: 0 },
  '.link': {
    color: 'brand.fg',
    textUnderlineOffset: '3px',
    _hover: { textDecoration: 'underline' },
  },
  // Colour alone would not tell a link from the sentence around it.
  '.chakra-alert__root .link': { color: 'inherit', textDecoration: 'underline' },
  '.faint': { color: 'fg.subtle' },
  '.figures': { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
  '.figures small': { fontSize: '0.75em', fontWeight: 'normal', lineHeight: '1' },
  '.chart-tooltip': {
    display: 'grid',
    gridTemplateColumns: '1fr auto',
    rowGap: '1',
    '& > :nth-of-type(2n + 3)': { textAlign: 'end' },
    color: 'fg',
    '& > :first-of-type': { gridColumn: 'span 2', fontWeight: 'semibold' },
  },
  '.clipped': { display: 'block', truncate: true },
  // Or the part of a link that is cut off would still lie over its neighbour.
  '.clipped > .link': {
    display: 'block',
    w: 'fit',
    maxW: 'full',
    lineHeight: '1.5rem',
    truncate: true,
    outlineOffset: '-2px',
  },
  '.copyable': {
    minH: '6',
    mx: '-1',
    my: '-0.5',
    px: '1',
    rounded: 'l1',
    fontFamily: 'mono',
    fontSize: '0.95em',
    textAlign: 'start',
    overflowWrap: 'anywhere',
    cursor: 'copy',
    _hover: { bg: 'bg.emphasized' },
  },
  '.table': tableStyles,
  '.badge': {
    display: 'inline-flex',
    alignItems: 'center',
    minH: '5',
    px: '1.5',
    rounded: 'l2',
    boxShadow: 'inset 0 0 0 1px {colors.gray.border}',
    textStyle: 'xs',
    fontWeight: 'medium',
    whiteSpace: 'nowrap',
    ...badgeColors,
  },
  '.dot': { boxSize: '2', rounded: 'full', bg: 'blue.solid' },
  '.alarming': { color: 'fg.error', fontWeight: 'medium' },
  '.spoken': { srOnly: true },
  '.panel': { position: 'relative', minW: '0', bg: 'bg.panel', borderWidth: '1px', rounded: 'l3' },
  '.card': { display: 'flex', flexDirection: 'column', overflow: 'clip' },
  '.card-head': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    flexWrap: 'wrap',
    gap: '2',
    minH: '2.8125rem',
    px: '4',
    py: '1.5',
    borderBottomWidth: '1px',
    '& h2': { fontWeight: 'semibold' },
  },
  '.card-title': {
    display: 'flex',
    alignItems: 'baseline',
    flexWrap: 'wrap',
    columnGap: '2',
    '& p': { color: 'fg.muted', fontSize: 'table' },
  },
  '.details': {
    display: 'grid',
    gridTemplateColumns: '7rem minmax(0, 1fr)',
    columnGap: '3',
    rowGap: '2.5',
    p: '4',
  },
  '.details, .fact': { '& > dt': { color: 'fg.muted' }, '& > dd': { overflowWrap: 'anywhere' } },
  '.fact': { lineHeight: '1.5rem', '& > dt': { fontSize: 'xs' } },
});
