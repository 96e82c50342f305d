import type { Language } from '@/i18n/language';

export type CellValue = string | number | Date | null | undefined;

export interface Sheet {
  headers: string[];
  rows: CellValue[][];
  language: Language;
}

export const dateValue = (instant: string | null | undefined) => {
  const date = new Date(instant ?? NaN);
  // Export an invalid date as text.
  return Number.isNaN(date.getTime()) ? instant : date;
};

/** Excel calls a workbook with a longer cell damaged. */
export const LONGEST_XLSX_TEXT = 32_767;

export const isTooLongForXlsx = (value: CellValue) =>
  typeof value === 'string' && value.length > LONGEST_XLSX_TEXT;
