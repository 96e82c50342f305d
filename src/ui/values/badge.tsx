import type { ReactNode } from 'react';

import styles from './badge.module.css';

export interface BadgeProps {
  /** Without one, the badge is an outline. */
  color?: 'green' | 'blue' | 'orange' | 'red' | 'gray';
  /** Adds a gap after the preceding text. */
  isTrailing?: boolean;
  title?: string;
  children: ReactNode;
}

export const Badge = ({ color, isTrailing, ...badge }: BadgeProps) => (
  <span
    {...badge}
    className={styles.badge}
    data-color={color}
    data-trailing={isTrailing || undefined}
  />
);

/** Marks a row as new. */
export const Dot = ({ label }: { label: string }) => (
  <span role="img" aria-label={label} title={label} className={styles.dot} />
);
