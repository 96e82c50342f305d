import { type Language, LANGUAGES } from '@/i18n/language';
import { fold } from '@/lib/text';

export type Texts = Record<Language, Partial<Record<string, string>>>;

/** One editable text: a key in one language, and for a plural one of its forms. */
export interface Wording {
  language: Language;
  key: string;
  pluralForm: (typeof PLURAL_FORMS.cs)[number] | undefined;
  /** Undefined for a key that only the translation service has. */
  shipped: string | undefined;
  text: string | undefined;
  /** The reference text, whose placeholders this one must keep. */
  model: string;
}

export interface Entry {
  key: string;
  wordings: Wording[];
}

const PLURAL_ENDING = /_(one|few|many|other)$/;
const PLURAL_FORMS = { en: ['one', 'other'], cs: ['one', 'few', 'many', 'other'] } as const;

export function listEntries(shipped: Texts, remote: Texts): Entry[] {
  const keys = [shipped, remote].flatMap((texts) =>
    LANGUAGES.flatMap((language) => Object.keys(texts[language])),
  );
  const plurals = new Set(
    keys.filter((key) => key.endsWith('_other')).map((key) => key.replace(PLURAL_ENDING, '')),
  );
  const stemOf = (key: string) =>
    plurals.has(key.replace(PLURAL_ENDING, '')) ? key.replace(PLURAL_ENDING, '') : key;

  return [...new Set(keys.map(stemOf))].sort().map((stem) => {
    const wordings = LANGUAGES.flatMap((language) =>
      (plurals.has(stem) ? PLURAL_FORMS[language] : [undefined]).map((pluralForm) => {
        const key = pluralForm ? `${stem}_${pluralForm}` : stem;
        return {
          language,
          key,
          pluralForm,
          shipped: shipped[language][key],
          text: remote[language][key] ?? shipped[language][key],
        };
      }),
    );
    const anyText = wordings.find(({ text }) => text)?.text ?? '';
    return {
      key: stem,
      wordings: wordings.map((wording) => ({
        ...wording,
        model: wording.shipped ?? wording.text ?? anyText,
      })),
    };
  });
}

export const isEdited = ({ shipped, text }: Wording) => shipped !== undefined && text !== shipped;
export const isMissing = ({ text }: Wording) => !text;

export function matches({ key, wordings }: Entry, search: string) {
  const wanted = fold(search.trim());
  return [key, ...wordings.map(({ text }) => text ?? '')].some((text) =>
    fold(text).includes(wanted),
  );
}
