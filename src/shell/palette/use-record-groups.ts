import { ArrowRight } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

import type { PaletteSource } from '@/components/search/source';
import { useHits } from '@/components/search/use-hits';
import { describeFailure } from '@/i18n/describe-failure';
import { lacksOperation } from '@/lib/failure';
import { LONGEST_SEARCH } from '@/lib/pasted';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';

import type { Entry, Group } from './entry';
import { matcherFor } from './matching';

const LEAST_CHARACTERS = 2;
const SHOWN = 5;

/** A group of records for each area that the user may see, as soon as that area answers. */
export function useRecordGroups(allSources: PaletteSource[], search: string) {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const isSearchable = search.length >= LEAST_CHARACTERS && search.length <= LONGEST_SEARCH;
  const sources = useMemo(
    () => allSources.filter(({ listPath }) => isSearchable && mayOpen(user, listPath)),
    [allSources, isSearchable, user],
  );
  const answers = useHits(sources, search);
  const { isExact, detailOf } = matcherFor(isSearchable ? search : '');

  const groups = sources.map(
    ({ title, icon, listPath }, index): Group & { hasExactHit: boolean } => {
      const { hits = [], error } = answers[index] ?? {};
      const entries = [...hits.filter(isExact), ...hits.filter((hit) => !isExact(hit))]
        .slice(0, SHOWN)
        .map((hit): Entry => ({
          ...hit,
          detail: detailOf(hit),
          key: `${listPath} ${hit.id}`,
          icon,
        }));
      if (hits.length > SHOWN) {
        entries.push({
          key: `${listPath} all`,
          icon: ArrowRight,
          title: t('admin.palette.show_all'),
          link: { to: listPath, search: { search } },
        });
      }
      return {
        title: t(title),
        entries,
        // Show no error for an area that the server lacks. The menu leaves it out too.
        failure: error && !lacksOperation(error) ? describeFailure(error) : undefined,
        hasExactHit: hits.some(isExact),
      };
    },
  );

  return {
    /** A record whose number was typed in full goes above everything else. */
    exact: groups.filter(({ hasExactHit }) => hasExactHit),
    others: groups.filter(({ hasExactHit }) => !hasExactHit),
    isSearching: answers.includes(undefined),
  };
}
