import { Box, type BoxProps } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

import { ErrorBoundary } from '../feedback/error-boundary';

export const Panel = (props: BoxProps) => <Box className="panel" {...props} />;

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
    <section aria-labelledby={titleId} className="panel card">
      <div className="card-head">
        <div className="card-title">
          <h2 id={titleId}>{title}</h2>
          {hint && <p>{hint}</p>}
        </div>
        {actions}
      </div>
      <ErrorBoundary>{children}</ErrorBoundary>
    </section>
  );
}
