import type { QueryClient } from '@tanstack/react-query';
import type { LinkOptions, LinkProps } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

import type { TextKey } from '@/i18n/texts';

export interface Hit {
  id: number;
  title: string;
  /** What tells it from its namesakes. */
  detail?: string;
}

/** Records that a list's own `search` finds. */
export interface Source<Found extends Hit = Hit> {
  find: (queryClient: QueryClient, search: string) => Promise<Found[]>;
}

/** A source that a filter or a form can pick one record from. */
export interface PickableSource extends Source {
  nameOf: (queryClient: QueryClient, id: number) => Promise<string>;
}

export interface PaletteHit extends Hit {
  link: LinkOptions;
  status?: ReactNode;
  /** The numbers that name it. A hit whose number was typed in full comes first. */
  numbers: (string | null | undefined)[];
}

/** An area's part in the palette. Only those who may open its list are searched. */
export interface PaletteSource extends Source<PaletteHit> {
  title: TextKey;
  icon: LucideIcon;
  listPath: NonNullable<LinkProps['to']>;
}

/** The one page that a search asks for. */
export const searchParams = (search: string) => ({
  search: search || undefined,
  limit: 20,
  offset: 0,
});
