import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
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
  '.card-columns': {
    display: 'grid',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(20rem, 36%)' },
    gap: '4',
    alignItems: 'start',
  },
  '.details': {
    display: 'grid',
    gridTemplateColumns: '7rem minmax(0, 1fr)',
    columnGap: '3',
    rowGap: '2.5',
    p: '4',
  },
  '.facts': {
    display: { base: 'grid', md: 'flex' },
    gridTemplateColumns: '1fr 1fr',
    flexWrap: 'wrap',
    columnGap: { base: '4', md: '10' },
    rowGap: '4',
    p: '4',
  },
  '.details, .fact': { '& > dt': { color: 'fg.muted' }, '& > dd': { overflowWrap: 'anywhere' } },
  '.fact': { lineHeight: '1.5rem', '& > dt': { fontSize: 'xs' } },
});
