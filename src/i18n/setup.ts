import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import type { Language } from './language';

const TEXT_FILES = { en: () => import('./locales/en'), cs: () => import('./locales/cs') };

/** Every file of `locales/<language>/`, merged. Each language is one chunk of the build. */
export async function loadTexts(language: Language) {
  const { default: files } = await TEXT_FILES[language]();
  return Object.values(files).reduce<Record<string, string>>(
    (all, texts) => Object.assign(all, texts),
    {},
  );
}

export async function startTranslating(language: Language) {
  await i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: await loadTexts(language) } },
    // Keys are flat, as the translation service has them.
    keySeparator: false,
    nsSeparator: false,
    // React does the escaping. Nesting is off, so an edited text cannot include another by `$t(key)`.
    interpolation: { escapeValue: false, nestingPrefix: '\0' },
    react: { bindI18nStore: 'added' },
  });
  i18next.services.formatter?.add('number', (value) => formatNumber(Number(value)));
}

/** Texts from the translation service replace the shipped ones. */
export function overlayTexts(language: Language, texts: Record<string, string>) {
  if (Object.keys(texts).length > 0) i18next.addResources(language, 'translation', texts);
}
