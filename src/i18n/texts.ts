import i18next, { type ParseKeys, t } from 'i18next';

import type { texts as areaTexts } from './locales/en/areas';
import type { texts as entryTexts } from './locales/en/entry';

declare module 'i18next' {
  interface CustomTypeOptions {
    keySeparator: false;
    nsSeparator: false;
    resources: { translation: typeof entryTexts & typeof areaTexts };
  }
}

export type TextKey = ParseKeys;

/** For a key made from a value that came over the wire. */
export const isTextKey = (key: string): key is TextKey => i18next.exists(key);

/** A schema check's message, looked up when the check fails. */
export const says = (key: TextKey) => ({ error: () => t(key) });
