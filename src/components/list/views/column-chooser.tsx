import { Box, Flex, Popover } from '@chakra-ui/react';
import type { Column_ColumnVisibility } from '@tanstack/react-table';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';
import { Check } from '@/ui/controls/check';
import type { Popup } from '@/ui/dialog/popup-button';
import { PopoverPanel } from '@/ui/dialog/popups';
import type { Column } from '@/ui/table/column';

/** The part of a TanStack column that does not depend on the row type. */
interface HideableColumn extends Column_ColumnVisibility {
  id: string;
  columnDef: { meta?: Pick<Column<never>, 'header' | 'layout'> };
}

interface ColumnChooserProps {
  popup: Popup;
  columns: HideableColumn[];
  onReset: () => void;
}

export default function ColumnChooser({ popup, columns, onReset }: ColumnChooserProps) {
  const { t } = useTranslation();
  return (
    <PopoverPanel popup={popup} w="sm">
      <Popover.Title px="4" py="3" borderBottomWidth="1px" fontWeight="semibold">
        {t('admin.list.columns')}
      </Popover.Title>
      <Box columnCount="2" px="4" py="2">
        {columns.map((column) => {
          const { meta } = column.columnDef;
          if (!meta || meta.layout === 'actions') return null;
          return (
            <Check
              key={column.id}
              checked={column.getIsVisible()}
              disabled={!column.getCanHide()}
              onChange={() => column.toggleVisibility()}
            >
              {t(meta.header)}
            </Check>
          );
        })}
      </Box>
      <Flex justify="end" px="4" py="3" borderTopWidth="1px">
        <Button onClick={onReset}>{t('admin.list.default_columns')}</Button>
      </Flex>
    </PopoverPanel>
  );
}
