import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.sidebar': {
    display: 'flex',
    flexDirection: 'column',
    h: 'full',
    bg: 'sidebar',
    color: 'white',
    overflowX: 'hidden',
    '& .brand': { flexShrink: 0, h: 'header', px: '4' },
    '& > ul': { flex: '1', p: '2' },
    '& a, & .recheck': {
      display: 'flex',
      alignItems: 'center',
      gap: '2.5',
      h: '8',
      mb: '0.5',
      px: '3',
      rounded: 'l2',
      color: 'sidebar.fg',
      whiteSpace: 'nowrap',
      _hover: { color: 'white', bg: 'sidebar.active/60' },
    },
    '& .recheck': { flexShrink: 0, m: '2', fontSize: 'table', cursor: 'pointer' },
    '& [data-current]': { color: 'white', fontWeight: 'medium', '& svg': { color: 'green.400' } },
    '& [data-current]:only-child, & li li [aria-current]': { color: 'white', bg: 'sidebar.active' },
    '& li li a': { ps: '2.375rem', fontSize: 'table' },
    '& .badge': {
      alignSelf: 'start',
      m: '4',
      bg: 'sidebar.active',
      color: 'sidebar.fg',
      boxShadow: 'none',
    },
  },
});
