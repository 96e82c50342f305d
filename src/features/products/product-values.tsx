import { t } from 'i18next';

import type { Product } from '@/api/generated/model';
import { PERIOD_LABELS } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { Faint } from '@/ui/values/text';
import { Dash, Money } from '@/ui/values/values';

/** How often a plan is billed, or how long a package lasts. */
export const periodOf = ({ billingPeriod, validityDays }: Product) =>
  labelOf(PERIOD_LABELS, billingPeriod) ??
  (validityDays ? t('app.global.days', { count: validityDays }) : undefined);

export function ListPrice({ product: { listPrice, state } }: { product: Product }) {
  if (listPrice) return <Money amount={listPrice.amount} currency={listPrice} />;
  // A server that sends no state sends no prices either, so show a dash.
  return state ? <Faint>{t('admin.prices.not_for_sale')}</Faint> : <Dash />;
}
