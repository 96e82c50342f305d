import i18next, { type ParseKeys, t } from 'i18next';

import type { Texts } from './generated/texts';

declare module 'i18next' {
  interface CustomTypeOptions {
    keySeparator: false;
    nsSeparator: false;
    resources: { translation: Texts };
  }
}

export type TextKey = ParseKeys;

/** Checks a key that was built from a server's value. */
export const isTextKey = (key: string): key is TextKey => i18next.exists(key);

/** All keys with this prefix. */
export const keysUnder = (prefix: string) =>
  Object.keys(i18next.getDataByLanguage(i18next.language)?.translation ?? {})
    .filter((key) => key.startsWith(prefix))
    .filter(isTextKey);

/** A schema check's message, looked up when the check fails. */
export const says = (key: TextKey) => ({ error: () => t(key) });
