import { ChakraProvider } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import variables from 'virtual:theme-variables';

import { createConsoleSystem } from './system';

export function ThemeProvider({ children }: { children: ReactNode }) {
  // Made in the first render, so that it runs while the first requests are out.
  const [system] = useState(() => createConsoleSystem(variables));
  return <ChakraProvider value={system}>{children}</ChakraProvider>;
}
