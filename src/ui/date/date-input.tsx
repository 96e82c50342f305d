import { Box } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import { type Ref, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { type Day, parseDay, parseLocalDateTime } from '@/lib/dates';
import { formatDay } from '@/lib/format';

import { Input } from '../controls/input';
import { PopupButton } from '../dialog/popup-button';
import { onDemand } from '../feedback/on-demand';

const Calendar = onDemand(() => import('./calendar'));

export interface DateOptions {
  min?: Day;
  max?: Day;
  /** Reads `2026-07-15 08:30` instead of `15. 7. 2026`. */
  withTime?: boolean;
}

interface DateInputProps extends DateOptions {
  /** A Day or a LocalDateTime, or else the text as it was typed. */
  value: string;
  onChange: (value: string) => void;
  onBlur?: () => void;
  ref?: Ref<HTMLInputElement>;
}

/** A date to type, or to pick from a calendar. */
export function DateInput({
  value,
  onChange,
  onBlur,
  min,
  max,
  withTime,
  ...input
}: DateInputProps) {
  const { t } = useTranslation();
  // Half-typed text must not be reformatted under the cursor.
  const [typed, setTyped] = useState<string>();

  const read = (text: string) => (withTime ? parseLocalDateTime(text) : parseDay(text)) ?? text;
  const day = parseDay(withTime ? value.slice(0, 10) : value);
  const formatted = day && !withTime ? formatDay(day) : value;

  function pick(picked: Day) {
    onChange(withTime ? `${picked} ${parseLocalDateTime(value)?.slice(11) ?? '00:00'}` : picked);
  }

  return (
    <Box position="relative" w="full">
      <Box asChild pe="8">
        <Input
          {...input}
          autoComplete="off"
          placeholder={t(
            withTime ? 'app.global.date.time_placeholder' : 'app.global.date.placeholder',
          )}
          value={typed !== undefined && read(typed) === value ? typed : formatted}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(read(target.value));
          }}
          onBlur={() => {
            setTyped(undefined);
            onBlur?.();
          }}
        />
      </Box>
      <Box asChild color="fg.muted" position="absolute" top="0" insetEnd="0">
        <PopupButton
          aria-label={t('app.global.date.open')}
          variant="plain"
          isIcon
          onPointerEnter={Calendar.preload}
          popup={(popup) => (
            <Calendar popup={popup} value={day} min={min} max={max} onPick={pick} />
          )}
        >
          <CalendarDays />
        </PopupButton>
      </Box>
    </Box>
  );
}
