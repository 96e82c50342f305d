import { Field } from '@chakra-ui/react';
import { t } from 'i18next';
import { useState } from 'react';

import { type Day, parseDay, today } from '@/lib/dates';
import { formatDay } from '@/lib/format';

import { DateInput } from './date-input';

/** The error for a typed day, which must be a date and not in the future. */
export function faultOfPastDay(text: string) {
  if (!parseDay(text)) return t('app.global.field.not_a_date');
  return text > today() ? t('app.global.field.too_late', { day: formatDay(today()) }) : undefined;
}

/** The text being typed. It is dropped when `value` changes. */
export function useDraft(value: string) {
  const [draft, setDraft] = useState({ over: value, text: value });
  if (draft.over !== value) setDraft({ over: value, text: value });
  return [draft.text, (text: string) => setDraft({ over: value, text })] as const;
}

interface DayBoxProps {
  label: string;
  text: string;
  fault: string | undefined;
  onChange: (text: string) => void;
}

export function DayBox({ label, text, fault, onChange }: DayBoxProps) {
  const [leftAt, setLeftAt] = useState<string>();
  // A date that is still being typed is not wrong yet.
  const shownFault = text === leftAt || parseDay(text) ? fault : undefined;
  return (
    <Field.Root invalid={Boolean(shownFault)} w="8.5rem" gap="0">
      <Field.Label srOnly>{label}</Field.Label>
      <DateInput value={text} max={today()} onChange={onChange} onBlur={() => setLeftAt(text)} />
      <Field.ErrorText mt="1">{shownFault}</Field.ErrorText>
    </Field.Root>
  );
}

/** A chart's day picker. A valid day applies at once, and an invalid one shows an error. */
export function DayControl({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Day;
  onChange: (day: Day) => void;
}) {
  const [text, setText] = useDraft(value);
  function change(typed: string) {
    setText(typed);
    if (!faultOfPastDay(typed)) onChange(typed);
  }
  return <DayBox label={label} text={text} fault={faultOfPastDay(text)} onChange={change} />;
}
