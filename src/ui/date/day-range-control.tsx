import { Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { today } from '@/lib/dates';
import { type DayRange, findPreset, presetRange, type RangePreset } from '@/lib/day-range';

import { Select } from '../select';
import { DayControl } from './day-control';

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

  function choose(name: string) {
    const preset = PRESETS.find((candidate) => candidate === name);
    if (preset) onChange(presetRange(preset, today()));
  }

  return (
    <Flex align="start" wrap="wrap" gap="2">
      <Select
        aria-label={t('app.global.range.period')}
        width="auto"
        value={current ?? ''}
        options={
          current ? options : [{ value: '', label: t('app.global.range.custom') }, ...options]
        }
        onChange={choose}
      />
      <Flex align="start" gap="2">
        <DayControl
          label={t('app.global.range.from')}
          value={value.from}
          max={value.to}
          onChange={(from) => onChange({ ...value, from })}
        />
        <DayControl
          label={t('app.global.range.to')}
          value={value.to}
          min={value.from}
          max={today()}
          onChange={(to) => onChange({ ...value, to })}
        />
      </Flex>
    </Flex>
  );
}
