import './color-scheme.css';
import './media.css';

import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { system } from './system';

export const ThemeProvider = ({ children }: { children: ReactNode }) => (
  <ChakraProvider value={system}>{children}</ChakraProvider>
);
