import i18next, { type ParseKeys, t } from 'i18next';

import type { texts as areaTexts } from './locales/en/areas';
import type { texts as entryTexts } from './locales/en/entry';
import type { texts as managementTexts } from './locales/en/management';

declare module 'i18next' {
  interface CustomTypeOptions {
    keySeparator: false;
    nsSeparator: false;
    resources: { translation: typeof entryTexts & typeof areaTexts & typeof managementTexts };
  }
}

export type TextKey = ParseKeys;

/** For a key made from a value that came over the wire. */
export const isTextKey = (key: string): key is TextKey => i18next.exists(key);

/** The keys that start so, of the texts loaded so far. */
export const keysUnder = (prefix: string) =>
  Object.keys(i18next.getDataByLanguage(i18next.language)?.translation ?? {})
    .filter((key) => key.startsWith(prefix))
    .filter(isTextKey);

/** A schema check's message, looked up when the check fails. */
export const says = (key: TextKey) => ({ error: () => t(key) });
