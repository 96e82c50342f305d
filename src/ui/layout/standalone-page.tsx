import { Box, Center } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { Brand } from './brand';
import { Card } from './card';
import { PageHeading } from './page';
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
      <Box asChild w="full" maxW="sm" gap="4" p="6">
        <Card>
          <PageHeading>{title}</PageHeading>
          {children}
        </Card>
      </Box>
      {footer}
    </Center>
  );
}
