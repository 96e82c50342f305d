import { Card, HStack } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';

interface SectionCardProps {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** One block of a page. A render error inside it does not affect the rest. */
export function SectionCard({ title, hint, actions, children }: SectionCardProps) {
  const titleId = useId();
  return (
    <Card.Root as="section" aria-labelledby={titleId} overflow="clip">
      <HStack
        justify="space-between"
        wrap="wrap"
        minH="2.8125rem"
        px="4"
        py="1.5"
        borderBottomWidth="1px"
      >
        <HStack align="baseline" wrap="wrap" rowGap="0">
          <Card.Title as="h2" id={titleId} textStyle="sm">
            {title}
          </Card.Title>
          {hint && <Card.Description fontSize="table">{hint}</Card.Description>}
        </HStack>
        {actions}
      </HStack>
      <ErrorBoundary>{children}</ErrorBoundary>
    </Card.Root>
  );
}
