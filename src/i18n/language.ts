import * as z from 'zod/mini';

import { storedValue } from '@/lib/storage';

export const LANGUAGES = ['en', 'cs'] as const;

export type Language = (typeof LANGUAGES)[number];

const A_YEAR_IN_SECONDS = 31_536_000;

/** A copy of the cookie, because Safari may drop a script's cookie seven days after it was set. */
const storedLanguage = () => storedValue('language', z.nullable(z.enum(LANGUAGES)), null);

function remember(language: Language) {
  document.cookie = `language=${language}; path=/; max-age=${A_YEAR_IN_SECONDS}; samesite=lax`;
  storedLanguage().set(language);
}

function recall() {
  const cookies = document.cookie.split('; ');
  const chosen =
    LANGUAGES.find((code) => cookies.includes(`language=${code}`)) ?? storedLanguage().get();
  if (chosen) remember(chosen);
  return chosen ?? 'en';
}

let pageLanguage: Language | undefined;

/** Read once per page load, because another tab may change the cookie. */
export const getLanguage = () => (pageLanguage ??= recall());

export function chooseLanguage(language: Language) {
  remember(language);
  window.location.reload();
}
