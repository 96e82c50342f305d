import { Field } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { type Day, parseDay } from '@/lib/dates';
import { formatDay } from '@/lib/format';

import { DateInput } from './date-input';

interface DayControlProps {
  label: string;
  value: Day;
  min?: Day;
  max?: Day;
  onChange: (day: Day) => void;
}

/** A day outside any form: a good one applies at once, and a bad one says what is wrong. */
export function DayControl({ label, value, min, max, onChange }: DayControlProps) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState({ over: value, text: value, isLeft: false });
  if (draft.over !== value) setDraft({ over: value, text: value, isLeft: false });

  function faultOf(text: string) {
    if (!parseDay(text)) return t('app.global.field.not_a_date');
    if (min && text < min) return t('app.global.field.too_early', { day: formatDay(min) });
    if (max && text > max) return t('app.global.field.too_late', { day: formatDay(max) });
    return undefined;
  }

  function change(text: string) {
    setDraft({ over: value, text, isLeft: false });
    if (!faultOf(text)) onChange(text);
  }

  // A date that is still being typed is not wrong yet.
  const fault = draft.isLeft || parseDay(draft.text) ? faultOf(draft.text) : undefined;
  return (
    <Field.Root invalid={Boolean(fault)} w="8.5rem" gap="0">
      <Field.Label srOnly>{label}</Field.Label>
      <DateInput
        value={draft.text}
        min={min}
        max={max}
        onChange={change}
        onBlur={() => setDraft({ ...draft, isLeft: true })}
      />
      <Field.ErrorText mt="1">{fault}</Field.ErrorText>
    </Field.Root>
  );
}
