export const LANGUAGES = ['en', 'cs'] as const;

export type Language = (typeof LANGUAGES)[number];

const A_YEAR_IN_SECONDS = 31_536_000;

let pageLanguage: Language | undefined;

/** Read once per page load, because another tab may change the cookie. */
export const getLanguage = () =>
  (pageLanguage ??=
    LANGUAGES.find((code) => document.cookie.split('; ').includes(`language=${code}`)) ?? 'en');

export function chooseLanguage(language: Language) {
  document.cookie = `language=${language}; path=/; max-age=${A_YEAR_IN_SECONDS}; samesite=lax`;
  window.location.reload();
}
