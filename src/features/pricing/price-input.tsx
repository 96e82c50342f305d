import { type ClipboardEvent, useId } from 'react';
import type { Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useField } from '@/ui/form/field';

import type { Cell } from './cells';
import { moveInGrid } from './grid-keys';

type GridControl = Control<Record<string, string>, unknown, Record<string, number | undefined>>;

interface PriceInputProps {
  control: GridControl;
  cell: Cell;
  label: string;
  onBlock: (text: string) => void;
  onRevert: () => void;
}

export function PriceInput({ control, cell, label, onBlock, onRevert }: PriceInputProps) {
  const { t } = useTranslation();
  const { field, fieldState } = useField(control, cell.name);
  const errorId = useId();

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text/plain');
    // Spreadsheets add a line break even to a single copied cell.
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    onBlock(text);
  }

  return (
    <>
      <input
        {...field}
        autoComplete="off"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={fieldState.invalid}
        aria-describedby={fieldState.invalid ? errorId : undefined}
        data-changed={fieldState.isDirty ? '' : undefined}
        placeholder={cell.serviceCode ? '–' : t('admin.prices.not_for_sale')}
        onFocus={({ target }) => target.select()}
        onKeyDown={(event) => (event.key === 'Escape' ? onRevert() : moveInGrid(event))}
        onPaste={paste}
      />
      {fieldState.error && <p id={errorId}>{fieldState.error.message}</p>}
    </>
  );
}
