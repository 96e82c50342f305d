import createClient from 'openapi-fetch';

import { getConfig } from '@/lib/config';

import { type LanguageCode, type Translation, TranslationGroup } from './generated/model';
import type { paths } from './generated/paths';
import { headersFor } from './requests';
import { getTokens } from './tokens';

/** An empty text counts as none, so that the shipped one shows. */
export const byKey = (translations: Translation[] = []) =>
  Object.fromEntries(translations.filter(({ text }) => text).map(({ key, text }) => [key, text]));

/** The translation service's texts by key. Without the service, the shipped texts do. */
export async function fetchRemoteTexts(lang: LanguageCode): Promise<Record<string, string>> {
  try {
    const client = createClient<paths>({ baseUrl: getConfig().translationsUrl });
    const { data, response } = await client.GET('/translations/all/{lang}', {
      params: { path: { lang }, query: { filters: Object.values(TranslationGroup) } },
      headers: headersFor(getTokens()?.accessToken),
    });
    if (!data) throw new Error(`It answered ${response.status}.`);
    return byKey(data);
  } catch (error) {
    console.warn('The translation service gave no texts.', error);
    return {};
  }
}
