import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.chart-tooltip': {
    display: 'grid',
    gridTemplateColumns: '1fr auto',
    rowGap: '1',
    color: 'fg',
    '& > :nth-of-type(2n + 3)': { textAlign: 'end' },
    '& > :first-of-type': { gridColumn: 'span 2', fontWeight: 'semibold' },
  },
});
