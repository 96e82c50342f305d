import { Card, DataList, type SystemStyleObject } from '@chakra-ui/react';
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

/** Lines the facts up with the `Details` of the cards below them. */
const NARROW_FACTS: SystemStyleObject = {
  '@container (width < 28rem)': {
    '& dl': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '1.5' },
    '& dl > div:not([data-key])': { flexDirection: 'row', gap: '3', alignItems: 'start' },
    '& dl > div:not([data-key]) > dt': { w: '28', flexShrink: 0, fontSize: 'sm' },
  },
};

/** A record's main facts: a strip where there is room, and a list in a narrow column. */
export const Facts = ({ label, children }: LabelledProps) => (
  <Card.Root as="section" aria-label={label} containerType="inline-size" css={NARROW_FACTS}>
    <ErrorBoundary>
      <FactList>{children}</FactList>
    </ErrorBoundary>
  </Card.Root>
);

/** `isKey` enlarges the figure that matters most. */
export const Fact = ({ label, isKey, children }: LabelledProps & { isKey?: boolean }) => (
  <DataList.Item data-key={isKey} gap="0" lineHeight="1.5rem">
    <DataList.ItemLabel fontSize="xs">{label}</DataList.ItemLabel>
    <DataList.ItemValue {...(isKey && { fontSize: 'xl', fontWeight: 'semibold' })}>
      {orDash(children)}
    </DataList.ItemValue>
  </DataList.Item>
);
