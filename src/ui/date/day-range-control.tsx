import { Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { parseDay, today } from '@/lib/dates';
import { type DayRange, findPreset, presetRange, type RangePreset } from '@/lib/day-range';

import { Select } from '../controls/select';
import { DayBox, faultOfPastDay, useDraft } from './day-control';

const PRESETS: RangePreset[] = [
  'last_7_days',
  'last_30_days',
  'past_month',
  'this_month',
  'previous_month',
];

/** A chart's period. It cannot end after today or start after its end. */
export function DayRangeControl({
  value,
  onChange,
}: {
  value: DayRange;
  onChange: (range: DayRange) => void;
}) {
  const { t } = useTranslation();
  const current = findPreset(PRESETS, value, today());
  const options = PRESETS.map((preset) => ({
    value: preset,
    label: t(`app.global.range.${preset}`),
  }));

  // Validate both ends together, because a new start may be after the old end until that is changed.
  const [from, setFrom] = useDraft(value.from);
  const [to, setTo] = useDraft(value.to);
  const reversed = parseDay(to) && from > to ? t('app.global.range.reversed') : undefined;

  function change(range: DayRange) {
    setFrom(range.from);
    setTo(range.to);
    if (!faultOfPastDay(range.from) && !faultOfPastDay(range.to) && range.from <= range.to)
      onChange(range);
  }

  function choose(name: string) {
    const preset = PRESETS.find((candidate) => candidate === name);
    if (preset) change(presetRange(preset, today()));
  }

  return (
    <Flex align="start" wrap="wrap" gap="2">
      <Select
        aria-label={t('app.global.range.period')}
        value={current ?? ''}
        options={
          current ? options : [{ value: '', label: t('app.global.range.custom') }, ...options]
        }
        onChange={choose}
      />
      <Flex align="start" gap="2">
        <DayBox
          label={t('app.global.range.from')}
          text={from}
          fault={faultOfPastDay(from) ?? reversed}
          onChange={(text) => change({ from: text, to })}
        />
        <DayBox
          label={t('app.global.range.to')}
          text={to}
          fault={faultOfPastDay(to)}
          onChange={(text) => change({ from, to: text })}
        />
      </Flex>
    </Flex>
  );
}
