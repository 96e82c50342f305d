import { defineGlobalStyles } from '@chakra-ui/react';

const badgeColors = Object.fromEntries(
  ['green', 'blue', 'orange', 'red', 'gray'].map((color) => [
    `&[data-color=${color}]`,
    { bg: `${color}.subtle`, color: `${color}.fg`, boxShadow: 'none' },
  ]),
);

export default defineGlobalStyles({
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
    '&.trailing': { ms: '2' },
    ...badgeColors,
  },
  '.key-figure': { textStyle: 'xl', lineHeight: '1.5rem', fontWeight: 'semibold' },
  '.badges': { display: 'flex', alignItems: 'center', gap: '1.5' },
  '.dot': { boxSize: '2', rounded: 'full', bg: 'blue.solid' },
  '.alarming': { color: 'fg.error', fontWeight: 'medium' },
});
