import { Box, Combobox, createListCollection } from '@chakra-ui/react';
import { comboboxSlotRecipe } from '@chakra-ui/react/theme';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import type { Binding } from '@/ui/form/field';
import { Clipped } from '@/ui/values/values';

import type { PickableSource } from './source';
import { useHits } from './use-hits';
import { useRecordName } from './use-record-name';

type RecordPickerProps = Pick<Binding, 'value' | 'onChange'> &
  Partial<Binding> & { source: PickableSource; placeholder?: string };

/** Picks one record by server-side search. Its value is the record's id, or nothing. */
export function RecordPicker({
  source,
  value,
  onChange,
  onBlur,
  ref,
  placeholder,
}: RecordPickerProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const name = useRecordName(source, value);
  const [answer] = useHits(
    useMemo(() => (isOpen ? [source] : []), [isOpen, source]),
    typed?.trim() ?? '',
  );
  const collection = useMemo(
    () =>
      createListCollection({
        items: answer?.hits ?? [],
        itemToValue: ({ id }) => String(id),
        itemToString: ({ title }) => title,
      }),
    [answer],
  );

  function emptyText() {
    if (!answer) return t('admin.palette.searching');
    return answer.error ? describeFailure(answer.error) : t('admin.list.no_match');
  }

  return (
    <Combobox.Root
      recipe={comboboxSlotRecipe}
      size="xs"
      collection={collection}
      openOnClick
      inputBehavior="autohighlight"
      selectionBehavior="preserve"
      positioning={{ strategy: 'fixed', sameWidth: false, placement: 'bottom-start' }}
      translations={{ clearTriggerLabel: t('admin.list.clear_choice') }}
      value={value ? [value] : []}
      onValueChange={(details) => onChange(details.value[0] ?? '')}
      inputValue={typed ?? name}
      onInputValueChange={({ inputValue, reason }) => {
        if (reason !== 'input-change') return;
        setTyped(inputValue);
        if (inputValue === '') onChange('');
      }}
      onOpenChange={({ open }) => {
        setOpen(open);
        if (!open) setTyped(undefined);
      }}
    >
      <Combobox.Control>
        <Combobox.Input
          ref={ref}
          onBlur={onBlur}
          placeholder={placeholder}
          textStyle="sm"
          ps="2.5"
          pe="8"
          borderColor="gray.border"
        />
        <Combobox.IndicatorGroup>
          <Combobox.ClearTrigger minW="6" minH="6" />
        </Combobox.IndicatorGroup>
      </Combobox.Control>
      <Combobox.Positioner>
        <Combobox.Content w="72" maxH="72" borderWidth="1px" fontSize="table">
          {collection.items.map((hit) => (
            <Combobox.Item key={hit.id} item={hit} display="block" flex="none" cursor="pointer">
              <Clipped text={hit.title} />
              <Box color="fg.muted" textStyle="xs" truncate>
                {hit.detail}
              </Box>
            </Combobox.Item>
          ))}
          {collection.size === 0 && (
            <Box role="option" aria-disabled px="2" py="1.5" color="fg.muted">
              {emptyText()}
            </Box>
          )}
        </Combobox.Content>
      </Combobox.Positioner>
    </Combobox.Root>
  );
}
