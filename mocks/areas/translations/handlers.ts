import {
  listTranslationsQueryParams,
  updateTranslationBody,
} from '@/api/generated/zod/translations';

import type { Call } from '../../engine/call';
import {
  getListTranslationsMockHandler,
  getUpdateTranslationMockHandler,
} from '../../generated/translations/translations.msw';

export function translationHandlers(call: Call) {
  const { store } = call;
  const entriesIn = (language: string) =>
    store.all('translations').filter(({ languageCode }) => languageCode === language);

  return [
    getListTranslationsMockHandler(() => {
      const { filters } = call.query(listTranslationsQueryParams);
      return entriesIn(call.path('lang'))
        .filter(({ key }) => filters?.some((group) => key.startsWith(`${group}.`)) ?? true)
        .map(({ key, languageCode, text }) => ({ key, languageCode, text }));
    }),

    getUpdateTranslationMockHandler(() => {
      const entry = call.body(updateTranslationBody);
      const existing = entriesIn(entry.languageCode).find(({ key }) => key === entry.key);
      if (existing && entry.text) store.update('translations', existing.id, entry);
      else if (existing) store.remove('translations', existing.id);
      else if (entry.text) store.insert('translations', (id) => ({ id, ...entry }));
    }),
  ];
}
