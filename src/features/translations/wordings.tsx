import { type SystemStyleObject } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Language } from '@/i18n/language';
import { Badge } from '@/ui/values/badge';
import { Faint } from '@/ui/values/text';

import { type Entry, isEdited, isMissing, type Wording } from './entries';
import { draftName, drafts, WordingForm } from './wording-form';

/** Set on a parent of `Wordings`, of which a page has hundreds. */
export const wordingStyles: SystemStyleObject = {
  '& .wording': {
    display: 'block',
    w: 'full',
    minH: '6',
    px: '1.5',
    py: '0.5',
    rounded: 'l1',
    textAlign: 'start',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    cursor: 'text',
    _hover: { bg: 'bg.emphasized' },
  },
};

/** An entry's text in one language, or each of its plural forms. A click edits it in place. */
export const Wordings = ({ entry, language }: { entry: Entry; language: Language }) =>
  entry.wordings
    .filter((wording) => wording.language === language)
    .map((wording) => <EditableWording key={wording.key} wording={wording} />);

function EditableWording({ wording }: { wording: Wording }) {
  const { t } = useTranslation();
  const [state, setState] = useState<'editing' | 'closed' | undefined>(
    drafts.has(draftName(wording)) ? 'editing' : undefined,
  );
  const { language, key, pluralForm, text } = wording;
  const label = `${t(`config.language.${language}`)}: ${key}`;

  if (state === 'editing')
    return <WordingForm wording={wording} label={label} onClose={() => setState('closed')} />;

  return (
    // The form had the focus, and took it along.
    <button
      type="button"
      className="wording"
      title={label}
      autoFocus={state === 'closed'}
      onClick={() => setState('editing')}
    >
      {pluralForm && <Faint>{t(`admin.translations.form.${pluralForm}`)}: </Faint>}
      <span lang={language}>{text}</span>
      {isMissing(wording) && <Badge color="orange">{t('admin.translations.state.missing')}</Badge>}
      {isEdited(wording) && (
        <Badge color="blue" isTrailing>
          {t('admin.translations.state.edited')}
        </Badge>
      )}
    </button>
  );
}
