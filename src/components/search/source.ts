import type { QueryClient } from '@tanstack/react-query';
import type { LinkOptions, LinkProps } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

import type { TextKey } from '@/i18n/texts';

export interface Hit {
  id: number;
  title: string;
  /** Distinguishes records of the same name. */
  detail?: string;
}

/** Finds records through a list operation's `search`. */
export interface Source<Found extends Hit = Hit> {
  find: (queryClient: QueryClient, search: string) => Promise<Found[]>;
}

/** A source that a filter or a form can pick one record from. */
export interface PickableSource extends Source {
  nameOf: (queryClient: QueryClient, id: number) => Promise<string>;
}

export type Fact = [label: TextKey, value: string | number | null | undefined];

export interface PaletteHit extends Hit {
  link: LinkOptions;
  status?: ReactNode;
  /**
   * What it can be found by, besides its title. The one that matched is shown, and a hit comes first
   * if the search equals one.
   */
  facts: Fact[];
}

/** An area's search in the palette. It runs only for users who may open the area's list. */
export interface PaletteSource extends Source<PaletteHit> {
  title: TextKey;
  icon: LucideIcon;
  listPath: NonNullable<LinkProps['to']>;
}

export const searchParams = (search: string) => ({
  search: search || undefined,
  limit: 20,
  offset: 0,
});
