import { Spinner } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

import styles from './button.module.css';

interface Look {
  variant?: 'outline' | 'solid' | 'subtle' | 'ghost' | 'plain';
  color?: 'gray' | 'brand' | 'red';
  isSmall?: boolean;
  /** Square, for an icon alone. It then needs an `aria-label`. */
  isIcon?: boolean;
  /** Adds a gap after the preceding text or button. */
  isTrailing?: boolean;
  className?: string;
}

/** Turns the props of the look into the attributes that the style sheet reads. */
const withLook = <Props extends Look>({
  variant = 'outline',
  color,
  isSmall,
  isIcon,
  isTrailing,
  className,
  ...element
}: Props) => ({
  ...element,
  className: clsx(styles.button, className),
  'data-variant': variant,
  'data-color': color,
  'data-small': isSmall || undefined,
  'data-icon': isIcon || undefined,
  'data-trailing': isTrailing || undefined,
});

export type ButtonProps = ComponentProps<'button'> & Look & { isLoading?: boolean };

export const Button = ({ isLoading, disabled, children, ...button }: ButtonProps) => (
  <button type="button" {...withLook(button)} disabled={isLoading || disabled}>
    {isLoading && <Spinner size="xs" data-spinner />}
    {children}
  </button>
);

/** A router link that looks like a button. */
export const ButtonLink = createLink((link: ComponentProps<'a'> & Look) => (
  <a {...withLook(link)} />
));
