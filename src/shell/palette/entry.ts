import type { LinkOptions } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** One line of the palette. It opens its link, or runs its action. */
export interface Entry {
  key: string;
  icon: LucideIcon;
  title: string;
  detail?: string;
  status?: ReactNode;
  /** The key that does the same outside the palette. */
  shortcut?: string;
  link?: LinkOptions;
  run?: () => void;
}

export interface Group {
  title: string;
  entries: Entry[];
  /** The error of this group's search. */
  failure?: string;
}
