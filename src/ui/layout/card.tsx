import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';

import styles from './card.module.css';

type CardProps = HTMLAttributes<HTMLElement> & { as?: 'div' | 'section' | 'nav' | 'li' };

/** A panel with a border. Its content brings its own padding. */
export const Card = ({ as: Tag = 'div', className, ...card }: CardProps) => (
  <Tag {...card} className={clsx(styles.card, className)} />
);
