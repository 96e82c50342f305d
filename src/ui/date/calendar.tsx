import { DatePicker } from '@chakra-ui/react';
import { datePickerSlotRecipe } from '@chakra-ui/react/theme';
import { parseDate } from '@internationalized/date';
import { useTranslation } from 'react-i18next';

import { getConfig } from '@/lib/config';
import type { Day } from '@/lib/dates';

import type { Popup } from '../dialog/popup-button';
import { PopoverPanel } from '../dialog/popups';

interface CalendarProps {
  popup: Popup;
  value?: Day;
  min?: Day;
  max?: Day;
  onPick: (day: Day) => void;
}

const toDate = (day: Day | undefined) => (day ? parseDate(day) : undefined);

export default function Calendar({ popup, value, min, max, onPick }: CalendarProps) {
  const { t, i18n } = useTranslation();
  const tables = {
    day: DatePicker.DayTable,
    month: DatePicker.MonthTable,
    year: DatePicker.YearTable,
  };

  return (
    <PopoverPanel popup={popup} aria-label={t('app.global.date.calendar')} w="auto" p="3">
      <DatePicker.Root
        recipe={datePickerSlotRecipe}
        inline
        fixedWeeks
        size="sm"
        colorPalette="brand"
        locale={i18n.language === 'cs' ? 'cs-CZ' : 'en-GB'}
        timeZone={getConfig().timeZone}
        value={value ? [parseDate(value)] : []}
        min={toDate(min)}
        max={toDate(max)}
        onValueChange={({ value: [picked] }) => {
          if (picked) onPick(picked.toString());
          popup.close();
        }}
        translations={{
          content: t('app.global.date.calendar'),
          dayCell: ({ valueText }) => valueText,
          prevTrigger: (view) => t(`app.global.date.previous.${view}`),
          nextTrigger: (view) => t(`app.global.date.next.${view}`),
          viewTrigger: () => t('app.global.date.change_view'),
        }}
      >
        {(['day', 'month', 'year'] as const).map((view) => {
          const Table = tables[view];
          return (
            <DatePicker.View key={view} view={view}>
              <DatePicker.Header />
              <Table aria-roledescription={t('app.global.date.calendar')} />
            </DatePicker.View>
          );
        })}
      </DatePicker.Root>
    </PopoverPanel>
  );
}
