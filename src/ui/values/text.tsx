import { chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';

import styles from './text.module.css';

// A table shows hundreds of these, and plain elements render faster than Chakra's.

type SpanProps = ComponentProps<'span'>;

export const Faint = (props: SpanProps) => <span {...props} className={styles.faint} />;

/** Digits of equal width, on one line. */
export const Numeric = ({ isFaint, ...span }: SpanProps & { isFaint?: boolean }) => (
  <span {...span} className={isFaint ? `${styles.numeric} ${styles.faint}` : styles.numeric} />
);

/** One line that ends in an ellipsis when it does not fit. */
export const Truncated = (props: SpanProps) => <span {...props} className={styles.truncated} />;

/** A value that needs attention, such as a date that has passed. */
export const Urgent = (props: SpanProps) => <span {...props} className={styles.urgent} />;

/** Text for screen readers only. */
export const VisuallyHidden = (props: SpanProps) => (
  <span {...props} className={styles.visuallyHidden} />
);

export const Anchor = (props: ComponentProps<'a'>) => <a {...props} className={styles.link} />;

/** A router link that looks like a link. */
export const TextLink = createLink(Anchor);

/** A table cell's value, with a muted second line below it. */
export const TwoLines = ({ width, children }: { width?: string; children: ReactNode }) => (
  <span className={styles.twoLines} style={{ maxWidth: width }}>
    {children}
  </span>
);

/** A short explanation below a page's title or toolbar. */
export const Note = chakra('p', { base: { mt: '-2', color: 'fg.muted', textStyle: 'xs' } });
