import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import { getLanguage, type Language } from './language';

export const SHIPPED_TEXTS = {
  en: {
    entry: () => import('./locales/en/entry'),
    areas: () => import('./locales/en/areas'),
    management: () => import('./locales/en/management'),
  },
  cs: {
    entry: () => import('./locales/cs/entry'),
    areas: () => import('./locales/cs/areas'),
    management: () => import('./locales/cs/management'),
  },
};

export async function startTranslating(language: Language) {
  const { texts } = await SHIPPED_TEXTS[language].entry();
  await i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: { ...texts } } },
    // Keys are flat, as the translation service has them.
    keySeparator: false,
    nsSeparator: false,
    // React shows every text as text, and an edited one must not pull in another through `$t(key)`.
    interpolation: { escapeValue: false, nestingPrefix: '\0' },
    react: { bindI18nStore: 'added' },
  });
  i18next.services.formatter?.add('number', (value) => formatNumber(Number(value)));
}

const requested = new Map<string, Promise<void>>();

/** Texts that the sign-in page should not wait for: `areas` for any signed-in page, `management` for some. */
export function loadTexts(bundle: 'areas' | 'management') {
  const language = getLanguage();
  const loading =
    requested.get(bundle) ??
    SHIPPED_TEXTS[language][bundle]().then(({ texts }) => {
      // The translation service may have answered first, and its texts win.
      i18next.addResourceBundle(language, 'translation', texts, true, false, { skipCopy: true });
    });
  requested.set(bundle, loading);
  return loading;
}

export function overlayTexts(language: Language, texts: Record<string, string>) {
  if (Object.keys(texts).length > 0) i18next.addResources(language, 'translation', texts);
}
