import { type ReactNode, useId } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';
import { Card } from './card';
import styles from './card.module.css';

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
    <Card as="section" aria-labelledby={titleId}>
      <div className={styles.head}>
        <div className={styles.title}>
          <h2 id={titleId}>{title}</h2>
          {hint && <p>{hint}</p>}
        </div>
        {actions}
      </div>
      <ErrorBoundary>{children}</ErrorBoundary>
    </Card>
  );
}

/** A card's paragraph, with its line breaks kept. */
export const CardText = ({ children }: { children: ReactNode }) => (
  <p className={styles.text}>{children}</p>
);
