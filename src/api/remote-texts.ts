import { type LanguageCode, type Translation, TranslationGroup } from './generated/model';
import { send } from './send';
import { getTokens } from './tokens';

/** Skips empty texts, so that the built-in ones show. */
export const byKey = (translations: Translation[] = []) =>
  Object.fromEntries(translations.filter(({ text }) => text).map(({ key, text }) => [key, text]));

/** The translation service's texts by key. Empty if the service is unavailable. */
export async function fetchRemoteTexts(lang: LanguageCode): Promise<Record<string, string>> {
  const params = { filters: Object.values(TranslationGroup) };
  try {
    // A 401 here does not trigger a token refresh, since the texts are optional.
    return byKey(
      await send({ method: 'GET', url: `/translations/all/${lang}`, params }, (fetcher) =>
        fetcher(getTokens()?.accessToken),
      ),
    );
  } catch (error) {
    console.warn('The translation service gave no texts.', error);
    return {};
  }
}
