import { t } from 'i18next';

import type { Project } from '@/api/generated/model';
import { dayOf, shiftInstant } from '@/lib/dates';
import { formatDate } from '@/lib/format';
import { endingTariff, graceEndOf, hasEnded, tariffAfterGap } from '@/lib/tariffs';

import type { Settings } from './settings';

interface Plans extends Pick<
  Settings,
  'automaticRenewal' | 'afterExpiry' | 'graceDays' | 'proformaDaysAhead'
> {
  cardName: string | undefined;
}

function outcomeOf({ type }: Project, plans: Plans, validTo: string) {
  const { afterExpiry } = plans;
  if (afterExpiry === 'grace')
    return t('admin.expiry.grace', { date: formatDate(graceEndOf(validTo, plans)) });
  return t(`admin.expiry.${afterExpiry === 'stop' && type === 'api' ? 'credit' : afterExpiry}`);
}

function stepsOf(
  { automaticRenewal, proformaDaysAhead, cardName }: Plans,
  validTo: string,
  now: Date,
) {
  if (!automaticRenewal) return t('admin.expiry.no_renewal');
  const proformaAt = proformaDaysAhead && shiftInstant(validTo, -proformaDaysAhead);
  const steps = [
    proformaAt &&
      t(dayOf(proformaAt) < dayOf(now) ? 'admin.expiry.proforma_past' : 'admin.expiry.proforma', {
        date: formatDate(proformaAt),
      }),
    cardName && t('admin.expiry.card', { card: cardName, date: formatDate(validTo) }),
  ];
  return steps.filter(Boolean).join(', ') || t('admin.expiry.no_payment');
}

/** Describes what will happen when the plan expires under these settings, with dates. */
export function expirySentence(project: Project, plans: Plans, now: Date) {
  const tariff = endingTariff(project.projectProducts, now);
  if (!tariff?.validTo) return t('admin.expiry.no_end');
  const { validTo } = tariff;
  const parts = { date: formatDate(validTo), outcome: outcomeOf(project, plans, validTo) };
  const next = tariffAfterGap(project.projectProducts, now)?.validFrom;
  if (next) return t('admin.expiry.gap', { ...parts, next: formatDate(next) });
  if (hasEnded(tariff, now)) return t('admin.expiry.ended', parts);
  return t('admin.expiry.ends', { ...parts, steps: stepsOf(plans, validTo, now) });
}
