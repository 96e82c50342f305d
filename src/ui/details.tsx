import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { ErrorBoundary } from './error-boundary';
import { Panel } from './section-card';
import { Dash } from './values';

interface LabelledProps {
  label: string;
  children: ReactNode;
}

/** Labelled values in a card, one `Detail` a row. */
export const Details = ({ children }: { children: ReactNode }) => (
  <dl className="details">{children}</dl>
);

export const Detail = ({ label, children }: LabelledProps) => (
  <>
    <dt>{label}</dt>
    <dd>{children === '' ? <Dash /> : (children ?? <Dash />)}</dd>
  </>
);

/** `Fact`s side by side. */
export const FactList = ({ children }: { children: ReactNode }) => (
  <Box
    as="dl"
    display={{ base: 'grid', md: 'flex' }}
    gridTemplateColumns="1fr 1fr"
    flexWrap="wrap"
    columnGap={{ base: '4', md: '10' }}
    rowGap="4"
    p="4"
  >
    {children}
  </Box>
);

/** The strip of a record's main facts, below its title. */
export const Facts = ({ label, children }: LabelledProps) => (
  <Panel as="section" aria-label={label}>
    <ErrorBoundary>
      <FactList>{children}</FactList>
    </ErrorBoundary>
  </Panel>
);

export const Fact = (props: LabelledProps) => (
  <div className="fact">
    <Detail {...props} />
  </div>
);
