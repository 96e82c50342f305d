import { t } from 'i18next';

/** Follows the text of a delete or an archive with what depends on the record. */
export function withDependents(text: string, dependents: (string | false | undefined)[]) {
  const list = dependents.filter(Boolean).join('; ');
  return list ? `${text} ${t('app.global.dependents', { list })}` : text;
}
