import { t } from 'i18next';

import { Refused } from '@/lib/failure';
import { LONGEST_SEARCH, spellingsOf } from '@/lib/pasted';

import type { Query } from './lister';

interface Page {
  pagination: { totalCount: number };
}

/**
 * Searches for the text as it was given. Only if that finds nothing are its other spellings tried,
 * and the page then names the one that did.
 */
export async function searchSpellings(query: Query, list: (query: Query) => Promise<Page>) {
  if (typeof query.search !== 'string') return list(query);
  if (query.search.length > LONGEST_SEARCH)
    throw new Refused(t('app.global.search_too_long', { limit: LONGEST_SEARCH }));

  const [literal, ...others] = spellingsOf(query.search);
  const asGiven = await list({ ...query, search: literal });
  for (const spelling of asGiven.pagination.totalCount === 0 ? others : []) {
    const page = await list({ ...query, search: spelling });
    if (page.pagination.totalCount > 0)
      return { ...page, pagination: { ...page.pagination, spelling } };
  }
  return asGiven;
}
