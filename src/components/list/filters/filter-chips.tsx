import { Box, Flex, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { RANGE_PRESETS } from '@/lib/day-range';
import { formatDay } from '@/lib/format';
import { Button } from '@/ui/controls/button';
import { focusHome } from '@/ui/hooks/focus';

import type { PickableSource } from '../../search/source';
import { useRecordName } from '../../search/use-record-name';
import { type ListFilter, readRange } from './filters';

interface FilterChipsProps {
  filters: ListFilter[];
  values: Record<string, string>;
  onChange: (values: Record<string, string>) => void;
}

export function FilterChips({ filters, values, onChange }: FilterChipsProps) {
  const { t } = useTranslation();
  const inForce = filters.filter(({ name }) => name in values);
  if (inForce.length === 0) return null;

  function keepOnly(kept: Record<string, string>) {
    focusHome()?.focus({ preventScroll: true });
    onChange(kept);
  }

  return (
    <Flex
      as="section"
      aria-label={t('admin.list.filters_in_force')}
      align="center"
      wrap="wrap"
      gap="1.5"
      mt="-1"
      fontSize="table"
    >
      {inForce.map((filter) => (
        <Flex
          key={filter.name}
          align="center"
          maxW="full"
          h="7"
          ps="2.5"
          pe="0.5"
          bg="bg.panel"
          borderWidth="1px"
          rounded="full"
        >
          <Text truncate>
            <Text as="span" color="fg.muted">
              {t(filter.label)}:{' '}
            </Text>
            <FilterValue filter={filter} value={values[filter.name] ?? ''} />
          </Text>
          <Box asChild rounded="full">
            <Button
              isIcon
              aria-label={t('admin.list.remove_filter', { name: t(filter.label) })}
              isSmall
              variant="ghost"
              onClick={() => keepOnly({ ...values, [filter.name]: '' })}
            >
              <X />
            </Button>
          </Box>
        </Flex>
      ))}
      <Button isSmall variant="ghost" color="brand" onClick={() => keepOnly({})}>
        {t('admin.list.clear_all')}
      </Button>
    </Flex>
  );
}

function FilterValue({ filter, value }: { filter: ListFilter; value: string }) {
  const { t } = useTranslation();
  if (filter.kind === 'choice')
    return filter.options().find((option) => option.value === value)?.label;
  if (filter.kind === 'text') return value;
  if (filter.kind === 'record') return <RecordName source={filter.source} id={value} />;

  const preset = RANGE_PRESETS.find((name) => name === value);
  if (preset) return t(`app.global.range.${preset}`);
  const { from, to } = readRange(value) ?? {};
  if (from && to) return `${formatDay(from)} – ${formatDay(to)}`;
  return t(from ? 'admin.list.since' : 'admin.list.until', { day: formatDay(from ?? to ?? '') });
}

const RecordName = ({ source, id }: { source: PickableSource; id: string }) =>
  useRecordName(source, id);
