import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { getSystem } from './system';

export const ThemeProvider = ({ children }: { children: ReactNode }) => (
  <ChakraProvider value={getSystem()}>{children}</ChakraProvider>
);
