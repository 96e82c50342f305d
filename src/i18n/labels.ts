import i18next, { t } from 'i18next';

import { isKeyOf } from '@/lib/objects';

import type { TextKey } from './texts';

/** The text for an enum's value. Servers grow new values, and those read as unknown. */
export const labelOf = (labels: Record<string, TextKey>, value: string | undefined) =>
  value && t((isKeyOf(labels, value) && labels[value]) || 'app.global.unknown');

export const countryName = (code: string) =>
  /^[A-Z]{2}$/.test(code)
    ? new Intl.DisplayNames(i18next.language, { type: 'region' }).of(code)
    : code;
