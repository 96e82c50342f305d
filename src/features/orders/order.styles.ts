import { defineGlobalStyles } from '@chakra-ui/react';

export default defineGlobalStyles({
  '.order-totals': {
    px: '4',
    py: '2',
    borderTopWidth: '1px',
    fontSize: 'table',
    '& > div': { maxW: 'xs', ms: 'auto', py: '1', _last: { fontWeight: 'semibold' } },
  },
});
