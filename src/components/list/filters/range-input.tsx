import { Field, SimpleGrid } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { says } from '@/i18n/texts';
import { parseDay } from '@/lib/dates';
import { RANGE_PRESETS } from '@/lib/day-range';
import { Select } from '@/ui/controls/select';
import { DateInput } from '@/ui/date/date-input';
import type { Binding } from '@/ui/form/field';

import { endsOf, readRange } from './filters';

const CUSTOM = 'custom';

export const rangeField = z.pipe(
  z.string().check(
    z.refine((value) => Object.values(endsOf(value) ?? {}).every((end) => !end || parseDay(end)), {
      ...says('app.global.field.not_a_date'),
      abort: true,
    }),
    z.refine((value) => {
      const { from, to } = readRange(value) ?? {};
      return !from || !to || from <= to;
    }, says('app.global.range.reversed')),
  ),
  z.transform((value) => (readRange(value) ? value : '')),
);

export function RangeInput({ label, value, onChange, ...select }: Binding & { label: string }) {
  const { t } = useTranslation();
  const ends = endsOf(value);
  const setEnds = ({ from = '', to = '' }) => onChange(`${from}..${to}`);

  return (
    <SimpleGrid
      data-wide={ends ? '' : undefined}
      columns={ends ? 2 : 1}
      gap="3"
      rowGap="2"
      w="full"
      css={{ '& > :first-of-type': { gridColumn: '1 / -1' } }}
    >
      <Select
        {...select}
        value={ends ? CUSTOM : value}
        options={[
          { value: '', label: t('admin.list.any_time') },
          ...RANGE_PRESETS.map((preset) => ({
            value: preset,
            label: t(`app.global.range.${preset}`),
          })),
          { value: CUSTOM, label: t('app.global.range.custom') },
        ]}
        onChange={(choice) =>
          choice === CUSTOM ? setEnds(readRange(value) ?? {}) : onChange(choice)
        }
      />
      {ends &&
        (['from', 'to'] as const).map((end) => (
          <Field.Root key={end}>
            <Field.Label srOnly>{`${label}: ${t(`app.global.range.${end}`)}`}</Field.Label>
            <DateInput value={ends[end]} onChange={(text) => setEnds({ ...ends, [end]: text })} />
          </Field.Root>
        ))}
    </SimpleGrid>
  );
}
