import { Box, Grid, Stack } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';

interface FieldRowsProps {
  /** From `useFieldArray`. */
  rows: { fields: { id: string }[]; remove: (index: number) => void };
  most: number;
  addLabel: string;
  onAdd: () => void;
  /** A wide field and a narrow one. */
  children: (index: number) => ReactNode;
}

/** One or more rows of the same fields. */
export function FieldRows({ rows, most, addLabel, onAdd, children }: FieldRowsProps) {
  const { t } = useTranslation();
  const { fields, remove } = rows;
  return (
    <Stack gap="3">
      {fields.map(({ id }, index) => (
        <Grid
          key={id}
          role="group"
          aria-label={t('app.global.row', { number: index + 1 })}
          templateColumns="minmax(0, 1fr) minmax(4.5rem, 22%) auto"
          alignItems="start"
          gap="2"
        >
          {children(index)}
          <Box asChild mt="6">
            <Button
              isIcon
              aria-label={t('app.global.remove_row')}
              variant="ghost"
              disabled={fields.length === 1}
              onClick={() => remove(index)}
            >
              <X />
            </Button>
          </Box>
        </Grid>
      ))}
      <Box asChild alignSelf="start">
        <Button variant="ghost" disabled={fields.length >= most} onClick={onAdd}>
          <Plus />
          {addLabel}
        </Button>
      </Box>
    </Stack>
  );
}
