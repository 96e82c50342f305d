import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import { getLanguage, type Language } from './language';

const SHIPPED_TEXTS = {
  en: { entry: () => import('./locales/en/entry'), areas: () => import('./locales/en/areas') },
  cs: { entry: () => import('./locales/cs/entry'), areas: () => import('./locales/cs/areas') },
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
    // React shows every text as text.
    interpolation: { escapeValue: false },
    react: { bindI18nStore: 'added' },
  });
  i18next.services.formatter?.add('number', (value) => formatNumber(Number(value)));
}

let areaTexts: Promise<void> | undefined;

/** The texts of signed-in pages, which the sign-in page should not wait for. */
export function loadAreaTexts() {
  const language = getLanguage();
  return (areaTexts ??= SHIPPED_TEXTS[language].areas().then(({ texts }) => {
    // The translation service may have answered first, and its texts win.
    i18next.addResourceBundle(language, 'translation', texts, true, false);
  }));
}

export function overlayTexts(language: Language, texts: Record<string, string>) {
  if (Object.keys(texts).length > 0) i18next.addResources(language, 'translation', texts);
}
