import { Box, type BoxProps, Flex } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

import { ErrorBoundary } from './error-boundary';

export const Panel = (props: BoxProps) => (
  <Box position="relative" minW="0" bg="bg.panel" borderWidth="1px" rounded="l3" {...props} />
);

interface SectionCardProps {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** One block of a page. Whatever fails inside it stays inside it. */
export function SectionCard({ title, hint, actions, children }: SectionCardProps) {
  const titleId = useId();
  return (
    <Panel
      as="section"
      aria-labelledby={titleId}
      display="flex"
      flexDirection="column"
      overflow="clip"
    >
      <Flex
        align="center"
        justify="space-between"
        wrap="wrap"
        gap="2"
        minH="11"
        px="4"
        py="2"
        borderBottomWidth="1px"
      >
        <Flex align="baseline" wrap="wrap" columnGap="2">
          <Box as="h2" id={titleId} fontWeight="semibold">
            {title}
          </Box>
          {hint && (
            <Box color="fg.muted" fontSize="table">
              {hint}
            </Box>
          )}
        </Flex>
        {actions}
      </Flex>
      <ErrorBoundary>{children}</ErrorBoundary>
    </Panel>
  );
}
