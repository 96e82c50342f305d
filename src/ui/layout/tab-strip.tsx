import type { ComponentProps } from 'react';

import styles from './tab-strip.module.css';

/**
 * Navigation whose links and plain buttons look like tabs. The open one has `aria-current`.
 * Chakra's `Tabs` would give its links the role of a tab.
 */
export const TabStrip = ({ isDense, ...nav }: ComponentProps<'nav'> & { isDense?: boolean }) => (
  <nav {...nav} className={styles.strip} data-dense={isDense || undefined} />
);
