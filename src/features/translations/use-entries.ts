import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';

import { TranslationGroup } from '@/api/generated/model';
import { getListTranslationsQueryOptions } from '@/api/generated/translations';
import { byKey } from '@/api/remote-texts';
import type { Language } from '@/i18n/language';
import { loadTexts } from '@/i18n/setup';

import { listEntries, type Texts } from './entries';

export const remoteOptions = (language: Language) =>
  getListTranslationsQueryOptions(language, { filters: Object.values(TranslationGroup) });

export async function loadShippedTexts(): Promise<Texts> {
  const [en, cs] = await Promise.all([loadTexts('en'), loadTexts('cs')]);
  return { en, cs };
}

/** The shipped texts under those of the service. `query` is the language that is late or has failed, if either is. */
export function useEntries(shipped: Texts) {
  const en = useQuery(remoteOptions('en'));
  const cs = useQuery(remoteOptions('cs'));
  const entries = useMemo(
    () => listEntries(shipped, { en: byKey(en.data), cs: byKey(cs.data) }),
    [cs.data, en.data, shipped],
  );

  return { entries, query: en.isSuccess ? cs : en };
}
