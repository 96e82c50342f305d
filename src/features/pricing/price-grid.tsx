import { Box, type SystemStyleObject, Text } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { ListPricesParams, Price } from '@/api/generated/model';
import { getListPricesQueryOptions, useSetPrices } from '@/api/generated/pricing';
import { setPricesBody } from '@/api/generated/zod/pricing';
import { reread } from '@/api/prefetch';
import { parseNumber } from '@/lib/numbers';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { toastFailure, toastSuccess } from '@/ui/feedback/toast';
import { discardChanges } from '@/ui/form/baseline';
import { CardForm } from '@/ui/form/card-form';
import { fits } from '@/ui/form/form-schema';
import { hundredthsField, numberField, optionalField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';
import { DataTable } from '@/ui/table/data-table';

import { type Cell, cellsOf, COLUMNS, gridValues, placeBlock, priceText } from './cells';
import { PercentageDialog } from './percentage-dialog';
import { cellLabel, priceColumns, type RowKind } from './price-columns';
import { PriceInput } from './price-input';

const isPrice = fits(setPricesBody.shape.changes.element.shape.price);

const gridStyles: SystemStyleObject = {
  mx: '-4',
  mt: '-4',
  borderBottomWidth: '1px',
  '& td[data-layout=end]': { w: '28', px: '1', _last: { pe: '4' } },
  '& th[data-layout=end]': { pe: '3', _last: { pe: '6' } },
  '& td input': {
    w: '6.5rem',
    h: '7',
    px: '2',
    bg: 'transparent',
    borderWidth: '1px',
    borderColor: 'gray.border',
    rounded: 'l1',
    textAlign: 'end',
    outlineOffset: '-1px',
    '&[data-changed]': { bg: 'orange.subtle', fontWeight: 'semibold' },
    '&[aria-invalid=true]': { borderColor: 'fg.error' },
  },
  '& td p': {
    w: '6.5rem',
    ms: 'auto',
    pb: '1',
    color: 'fg.error',
    textStyle: 'xs',
    whiteSpace: 'normal',
  },
};

interface PriceGridProps {
  params: ListPricesParams;
  rowKind: RowKind;
  rows: Price[];
}

/** Prices to edit as in a spreadsheet. Only the changed cells are sent. */
export function PriceGrid({ params, rowKind, rows }: PriceGridProps) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const setPrices = useSetPrices();
  const options = getListPricesQueryOptions(params);
  const cells = cellsOf(rows);
  const values = gridValues(rows);
  const form = useSchemaForm(
    z.object(
      Object.fromEntries(
        cells.map(({ name, serviceCode }) => [
          name,
          optionalField((serviceCode ? numberField : hundredthsField).check(isPrice)),
        ]),
      ),
    ),
    values,
  );
  const shared = useSharedEdit(form, {
    values,
    fields: cells.map((cell) => ({
      name: cell.name,
      label: cellLabel(rowKind, cell),
      tidy: (typed) => priceText(cell, parseNumber(typed)),
    })),
    reread: async () => gridValues(await reread(queryClient, options)),
  });

  function fill(texts: [Cell, string][]) {
    for (const [{ name }, text] of texts)
      form.setValue(name, text, { shouldDirty: true, shouldTouch: true });
    void form.trigger(texts.map(([{ name }]) => name));
  }

  function paste({ row, serviceCode }: Cell, text: string) {
    const { placed, leftOver } = placeBlock(text, rows, {
      row: rows.indexOf(row),
      column: COLUMNS.indexOf(serviceCode),
    });
    fill(placed);
    if (leftOver > 0) toastFailure(t('admin.prices.left_over', { total: leftOver }));
  }

  async function save(prices: Record<string, number | undefined>) {
    // A colleague may have deleted a row since this render.
    const changes = cellsOf(queryClient.getQueryData(options.queryKey) ?? rows)
      .filter(({ name }) => form.getFieldState(name).isDirty)
      .map(({ name, row: { levelId, productId }, serviceCode }) => ({
        levelId,
        productId,
        serviceCode,
        price: prices[name] ?? null,
      }));
    if (changes.length > 0) await setPrices.mutateAsync({ data: { changes } });
  }

  const listPriced = () =>
    cells.flatMap((cell) => {
      const before = parseNumber(form.getValues(cell.name) ?? '');
      return before && before > 0 ? [{ cell, label: cellLabel(rowKind, cell), before }] : [];
    });

  const columns = priceColumns(rowKind, rows, (cell) => (
    <PriceInput
      control={form.control}
      cell={cell}
      label={cellLabel(rowKind, cell)}
      onBlock={(text) => paste(cell, text)}
      onRevert={() => discardChanges(form, cell.name)}
    />
  ));

  return (
    <CardForm
      form={form}
      sharedEdit={shared}
      onSubmit={save}
      onSaved={() => toastSuccess(t('admin.prices.saved'))}
      tools={
        <>
          {rowKind === 'product' && (
            <DialogButton
              dialog={(close) => (
                <PercentageDialog priced={listPriced()} onApply={fill} onClose={close} />
              )}
            >
              {t('admin.prices.percentage')}
            </DialogButton>
          )}
          <Text flex="1" color="fg.muted" textStyle="xs" hideBelow="md">
            {t('admin.prices.keys_hint')}
          </Text>
        </>
      }
    >
      <Box css={gridStyles}>
        <DataTable
          label={t('admin.prices.title')}
          columns={columns}
          rows={rows}
          rowId={({ levelId, productId }) => `${levelId}/${productId}`}
        />
      </Box>
    </CardForm>
  );
}
