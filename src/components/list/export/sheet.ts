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
