import type { Language } from '@/i18n/language';

export type CellValue = string | number | Date | null | undefined;

export interface Sheet {
  headers: string[];
  rows: CellValue[][];
  language: Language;
}

export const dateValue = (instant: string | null | undefined) => {
  const date = new Date(instant ?? NaN);
  // What is no date is kept as the text that it is.
  return Number.isNaN(date.getTime()) ? instant : date;
};
