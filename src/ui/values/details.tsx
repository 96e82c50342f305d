import { Card, DataList } from '@chakra-ui/react';
import type { ReactNode } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';
import { Dash } from './values';

interface LabelledProps {
  label: string;
  children: ReactNode;
}

const orDash = (value: ReactNode) => (value === '' ? <Dash /> : (value ?? <Dash />));

/** Labelled values in a card, one `Detail` a row. */
export const Details = ({ children }: { children: ReactNode }) => (
  <DataList.Root orientation="horizontal" gap="2.5" p="4">
    {children}
  </DataList.Root>
);

export const Detail = ({ label, children }: LabelledProps) => (
  <DataList.Item>
    <DataList.ItemLabel>{label}</DataList.ItemLabel>
    <DataList.ItemValue>{orDash(children)}</DataList.ItemValue>
  </DataList.Item>
);

/** `Fact`s side by side. */
export const FactList = ({ children }: { children: ReactNode }) => (
  <DataList.Root
    display={{ base: 'grid', md: 'flex' }}
    gridTemplateColumns="1fr 1fr"
    flexFlow="row wrap"
    columnGap={{ md: '10' }}
    p="4"
  >
    {children}
  </DataList.Root>
);

/** The strip of a record's main facts, below its title. */
export const Facts = ({ label, children }: LabelledProps) => (
  <Card.Root as="section" aria-label={label}>
    <ErrorBoundary>
      <FactList>{children}</FactList>
    </ErrorBoundary>
  </Card.Root>
);

/** `isKey` enlarges the figure that matters most. */
export const Fact = ({ label, isKey, children }: LabelledProps & { isKey?: boolean }) => (
  <DataList.Item gap="0" lineHeight="1.5rem">
    <DataList.ItemLabel fontSize="xs">{label}</DataList.ItemLabel>
    <DataList.ItemValue {...(isKey && { fontSize: 'xl', fontWeight: 'semibold' })}>
      {orDash(children)}
    </DataList.ItemValue>
  </DataList.Item>
);
