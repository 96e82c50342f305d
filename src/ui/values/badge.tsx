import type { ReactNode } from 'react';

export interface BadgeProps {
  /** Without one, the badge is an outline. */
  color?: 'green' | 'blue' | 'orange' | 'red' | 'gray';
  /** Keeps it apart from the text before it. */
  isTrailing?: boolean;
  title?: string;
  children: ReactNode;
}

export const Badge = ({ color, isTrailing, ...span }: BadgeProps) => (
  <span className={isTrailing ? 'badge trailing' : 'badge'} data-color={color} {...span} />
);
