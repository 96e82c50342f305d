import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.pagination': {
    display: 'flex',
    alignItems: 'center',
    flexWrap: 'wrap',
    columnGap: '3',
    rowGap: '2',
    px: '4',
    py: '2',
    borderTopWidth: '1px',
    fontSize: 'table',
    '& p': { me: 'auto', color: 'fg.muted' },
    '& nav': { display: 'flex', flexWrap: 'wrap', gap: '0.5' },
  },
});
