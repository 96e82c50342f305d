import { Badge as ChakraBadge } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export interface BadgeProps {
  /** Without one, the badge is an outline. */
  color?: 'green' | 'blue' | 'orange' | 'red' | 'gray';
  /** Adds a gap after the preceding text. */
  isTrailing?: boolean;
  title?: string;
  children: ReactNode;
}

export const Badge = ({ color, isTrailing, ...badge }: BadgeProps) => (
  <ChakraBadge
    variant={color ? 'subtle' : 'outline'}
    colorPalette={color ?? 'gray'}
    ms={isTrailing ? '2' : undefined}
    {...badge}
  />
);
