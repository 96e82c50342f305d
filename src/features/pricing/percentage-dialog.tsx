import { SimpleGrid } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import { formatNumber } from '@/lib/format';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { within } from '@/ui/form/form-schema';
import { numberField, percentField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { Card } from '@/ui/layout/card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Numeric } from '@/ui/values/text';

import { type Cell, priceText } from './cells';
import { changeByPercent, REQUEST_ROUNDING, ROUNDINGS } from './percentage';

interface Change {
  cell: Cell;
  label: string;
  before: number;
  after: number;
}

const schema = z.object({
  percent: percentField.check(within(-99, 1000)),
  rounding: numberField,
  hasRequests: z.boolean(),
});

const columns: Column<Change>[] = [
  { id: 'price', header: 'admin.products.price', layout: 'wrap', cell: ({ label }) => label },
  {
    id: 'before',
    header: 'admin.prices.before',
    layout: 'end',
    cell: ({ cell, before }) => <Numeric isFaint>{priceText(cell, before)}</Numeric>,
  },
  {
    id: 'after',
    header: 'admin.prices.after',
    layout: 'end',
    cell: ({ cell, after }) => <Numeric>→ {priceText(cell, after)}</Numeric>,
  },
];

interface PercentageDialogProps {
  /** The non-empty cells, with their current values in the grid. */
  priced: Omit<Change, 'after'>[];
  onApply: (texts: [Cell, string][]) => void;
  onClose: () => void;
}

export function PercentageDialog({ priced, onApply, onClose }: PercentageDialogProps) {
  const { t } = useTranslation();
  const form = useSchemaForm(schema, {
    percent: '',
    rounding: priced[0]?.cell.row.currencyCode === 'CZK' ? '1' : '0.1',
    hasRequests: false,
  });
  const typed = schema.safeParse(useWatch({ control: form.control })).data;
  const changes = priced.flatMap(({ cell, label, before }): Change[] => {
    if (!typed || (cell.serviceCode && !typed.hasRequests)) return [];
    const after = changeByPercent(
      before,
      typed.percent,
      cell.serviceCode ? REQUEST_ROUNDING : typed.rounding,
    );
    return after === before ? [] : [{ cell, label, before, after }];
  });

  return (
    <FormDialog
      title={t('admin.prices.percentage')}
      submitLabel={t('admin.prices.fill_in')}
      size="md"
      form={form}
      onSubmit={() => onApply(changes.map(({ cell, after }) => [cell, priceText(cell, after)]))}
      onClose={onClose}
    >
      <SimpleGrid columns={2} gap="4">
        <TextField
          control={form.control}
          name="percent"
          label={t('admin.prices.percent')}
          hint={t('admin.prices.percent_hint')}
        />
        <SelectField
          control={form.control}
          name="rounding"
          label={t('admin.prices.rounding')}
          options={ROUNDINGS.map((step) => ({ value: String(step), label: formatNumber(step) }))}
        />
      </SimpleGrid>
      {priced.some(({ cell }) => cell.serviceCode) && (
        <SwitchField
          control={form.control}
          name="hasRequests"
          label={t('admin.prices.with_requests')}
        />
      )}
      <Card>
        <DataTable
          label={t('admin.prices.preview')}
          columns={columns}
          rows={changes}
          rowId={({ cell }) => cell.name}
          emptyText={t(typed ? 'admin.prices.no_change' : 'admin.prices.preview_hint')}
          maxHeight="18rem"
        />
      </Card>
    </FormDialog>
  );
}
