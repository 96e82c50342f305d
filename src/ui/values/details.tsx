import type { ReactNode } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';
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
  <dl className="facts">{children}</dl>
);

/** The strip of a record's main facts, below its title. */
export const Facts = ({ label, children }: LabelledProps) => (
  <section className="panel" aria-label={label}>
    <ErrorBoundary>
      <FactList>{children}</FactList>
    </ErrorBoundary>
  </section>
);

export const Fact = (props: LabelledProps) => (
  <div className="fact">
    <Detail {...props} />
  </div>
);
