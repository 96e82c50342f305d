import { Box, Flex } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';
import { Card } from './card';

/** A card that holds one figure. It has no header bar, so that the figure is what stands out. */
export function Tile({ title, children }: { title: ReactNode; children: ReactNode }) {
  const titleId = useId();
  return (
    <Box asChild px="4" py="3" fontSize="table">
      <Card as="section" aria-labelledby={titleId}>
        <Box as="h2" id={titleId} fontWeight="medium">
          {title}
        </Box>
        <ErrorBoundary>{children}</ErrorBoundary>
      </Card>
    </Box>
  );
}

/** A tile's figure, followed by its change. */
export const Headline = ({ children }: { children: ReactNode }) => (
  <Flex
    align="baseline"
    wrap="wrap"
    columnGap="2"
    fontSize="1.375rem"
    lineHeight="1.875rem"
    fontWeight="semibold"
    letterSpacing="tight"
  >
    {children}
  </Flex>
);
