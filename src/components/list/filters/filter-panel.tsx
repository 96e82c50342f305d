import { Flex, Popover, SimpleGrid } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { Button } from '@/ui/controls/button';
import { Input } from '@/ui/controls/input';
import { Select } from '@/ui/controls/select';
import type { Popup } from '@/ui/dialog/popup-button';
import { PopoverPanel } from '@/ui/dialog/popups';
import { type Binding, FormField } from '@/ui/form/field';
import { Form, SubmitButton } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { RecordPicker } from '../../search/record-picker';
import type { ListFilter } from './filters';
import { rangeField, RangeInput } from './range-input';

interface FilterPanelProps {
  popup: Popup;
  filters: ListFilter[];
  values: Record<string, string>;
  onApply: (values: Record<string, string>) => void;
}

export default function FilterPanel({ popup, filters, values, onApply }: FilterPanelProps) {
  const { t } = useTranslation();
  const byName = <Value,>(valueOf: (filter: ListFilter) => Value) =>
    Object.fromEntries(filters.map((filter) => [filter.name, valueOf(filter)]));
  const form = useSchemaForm(
    z.object(byName(({ kind }) => (kind === 'range' ? rangeField : z.string()))),
    byName(({ name }) => values[name] ?? ''),
  );

  function apply(chosen: Record<string, string>) {
    popup.close();
    onApply(chosen);
  }

  return (
    <PopoverPanel popup={popup} placement="bottom-start" w="28rem">
      <Popover.Title px="4" py="3" borderBottomWidth="1px" fontWeight="semibold">
        {t('admin.list.filter_options')}
      </Popover.Title>
      <Form form={form} onSubmit={apply} guardsInput={false}>
        <SimpleGrid
          columns={2}
          gap="3"
          p="4"
          alignItems="start"
          css={{ '& > :has([data-wide])': { gridColumn: 'span 2' } }}
        >
          {filters.map((filter) => (
            <FormField
              key={filter.name}
              control={form.control}
              name={filter.name}
              label={t(filter.label)}
            >
              {(input) => <FilterInput filter={filter} {...input} />}
            </FormField>
          ))}
        </SimpleGrid>
        <Flex
          justify="end"
          gap="2"
          px="4"
          py="3"
          borderTopWidth="1px"
          position="sticky"
          bottom="0"
          bg="bg.panel"
        >
          <Button onClick={() => apply({})}>{t('admin.list.reset')}</Button>
          <SubmitButton>{t('admin.list.apply')}</SubmitButton>
        </Flex>
      </Form>
    </PopoverPanel>
  );
}

function FilterInput({ filter, ...input }: Binding & { filter: ListFilter }) {
  const { t } = useTranslation();
  if (filter.kind === 'range') return <RangeInput {...input} label={t(filter.label)} />;
  if (filter.kind === 'text')
    return (
      <Input
        {...input}
        placeholder={t('admin.list.any')}
        onChange={({ target }) => input.onChange(target.value)}
      />
    );
  if (filter.kind === 'record')
    return <RecordPicker {...input} source={filter.source} placeholder={t('admin.list.any')} />;

  return (
    <Select {...input} options={[{ value: '', label: t('admin.list.any') }, ...filter.options()]} />
  );
}
