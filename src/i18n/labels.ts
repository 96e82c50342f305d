import i18next, { t } from 'i18next';

import { formatDate } from '@/lib/format';
import { isKeyOf } from '@/lib/objects';

import type { TextKey } from './texts';

/** The label of an enum value. An unknown value is shown as the server sent it. */
export const labelOf = (labels: Record<string, TextKey>, value: string | undefined) =>
  isKeyOf(labels, value) && labels[value] ? t(labels[value]) : value;

export const countryName = (code: string) =>
  /^[A-Z]{2}$/.test(code)
    ? new Intl.DisplayNames(i18next.language, { type: 'region' }).of(code)
    : code;

export const YES_NO = { yes: 'app.global.yes', no: 'app.global.no' } as const;

export const yesOrNo = (isSo: boolean | undefined) =>
  isSo === undefined ? undefined : t(isSo ? YES_NO.yes : YES_NO.no);

/** Formats a period, of which one end may be missing. */
export function formatSpan(
  from: string | null | undefined,
  to: string | null | undefined,
  format = formatDate,
) {
  if (from && to) return `${format(from)} – ${format(to)}`;
  if (from) return t('app.global.since', { date: format(from) });
  return to ? t('app.global.until', { date: format(to) }) : undefined;
}
