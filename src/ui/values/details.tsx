import type { ReactNode } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';
import { Card } from '../layout/card';
import styles from './details.module.css';
import { Dash } from './values';

interface LabelledProps {
  label: string;
  children: ReactNode;
}

const orDash = (value: ReactNode) => (value === '' ? <Dash /> : (value ?? <Dash />));

/** Labelled values in a card, one `Detail` a row. */
export const Details = ({ children }: { children: ReactNode }) => (
  <dl className={styles.details}>{children}</dl>
);

export const Detail = ({ label, children }: LabelledProps) => (
  <div className={styles.detail}>
    <dt>{label}</dt>
    <dd>{orDash(children)}</dd>
  </div>
);

/** `Fact`s side by side. */
export const FactList = ({ children }: { children: ReactNode }) => (
  <dl className={styles.facts}>{children}</dl>
);

/** A record's main facts: a strip where there is room, and a list in a narrow column. */
export const Facts = ({ label, children }: LabelledProps) => (
  <Card as="section" aria-label={label} className={styles.factsCard}>
    <ErrorBoundary>
      <FactList>{children}</FactList>
    </ErrorBoundary>
  </Card>
);

/** `isKey` enlarges the figure that matters most. */
export const Fact = ({ label, isKey, children }: LabelledProps & { isKey?: boolean }) => (
  <div className={styles.fact} data-key={isKey || undefined}>
    <dt>{label}</dt>
    <dd>{orDash(children)}</dd>
  </div>
);
