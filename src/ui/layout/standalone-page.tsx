import { Box, Center, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { Brand } from './brand';
import { usePageTitle } from './page-title';

interface StandalonePageProps {
  title: string;
  children: ReactNode;
  footer?: ReactNode;
}

/** A page outside the shell: signing in, and errors. */
export function StandalonePage({ title, children, footer }: StandalonePageProps) {
  usePageTitle(title);
  return (
    <Center as="main" minH="dvh" flexDirection="column" gap="6" p="4">
      <Brand />
      <Stack w="full" maxW="sm" gap="4" p="6" bg="bg.panel" borderWidth="1px" rounded="l3">
        <Box as="h1" textStyle="xl" fontWeight="semibold" letterSpacing="tight">
          {title}
        </Box>
        {children}
      </Stack>
      {footer}
    </Center>
  );
}
