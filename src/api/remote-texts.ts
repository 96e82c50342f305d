import { type LanguageCode, type Translation, TranslationGroup } from './generated/model';
import { send } from './send';
import { getTokens } from './tokens';

/** An empty text counts as none, so that the shipped one shows. */
export const byKey = (translations: Translation[] = []) =>
  Object.fromEntries(translations.filter(({ text }) => text).map(({ key, text }) => [key, text]));

/** The translation service's texts by key. Without the service, the shipped texts do. */
export async function fetchRemoteTexts(lang: LanguageCode): Promise<Record<string, string>> {
  const params = { filters: Object.values(TranslationGroup) };
  try {
    // Texts are not worth a refresh of the tokens.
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
