import { Box, Button, Flex, Popover } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { Check } from '@/ui/controls/check';
import type { Popup } from '@/ui/dialog/popup-button';
import { PopoverPanel } from '@/ui/dialog/popups';

interface ColumnChooserProps {
  popup: Popup;
  columns: { id: string; header: TextKey; isPrimary?: boolean }[];
  shown: string[];
  onChange: (shown: string[] | undefined) => void;
}

export default function ColumnChooser({ popup, columns, shown, onChange }: ColumnChooserProps) {
  const { t } = useTranslation();
  const toggle = (id: string) =>
    onChange(shown.includes(id) ? shown.filter((other) => other !== id) : [...shown, id]);

  return (
    <PopoverPanel popup={popup} w="sm">
      <Popover.Title px="4" py="3" borderBottomWidth="1px" fontWeight="semibold">
        {t('admin.list.columns')}
      </Popover.Title>
      <Box columnCount="2" px="4" py="2">
        {columns.map(({ id, header, isPrimary }) => (
          <Check
            key={id}
            checked={shown.includes(id)}
            disabled={isPrimary}
            onChange={() => toggle(id)}
          >
            {t(header)}
          </Check>
        ))}
      </Box>
      <Flex justify="end" px="4" py="3" borderTopWidth="1px">
        <Button onClick={() => onChange(undefined)}>{t('admin.list.default_columns')}</Button>
      </Flex>
    </PopoverPanel>
  );
}
