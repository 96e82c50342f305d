import { ChakraProvider, createSystem } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';

import { THEME_CONFIGS } from './config';

/** The page has the global styles already, from stylesheet.tsx. */
const createConsoleSystem = () => ({ ...createSystem(...THEME_CONFIGS), _global: [] });

export function ThemeProvider({ children }: { children: ReactNode }) {
  // Made in the first render, so that this slow step runs while the first requests are out.
  const [system] = useState(createConsoleSystem);
  return <ChakraProvider value={system}>{children}</ChakraProvider>;
}
