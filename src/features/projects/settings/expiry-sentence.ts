import { t } from 'i18next';

import type { Project } from '@/api/generated/model';
import { shiftInstant } from '@/lib/dates';
import { formatDate } from '@/lib/format';

import { endingTariff, hasEnded } from '../tariffs/rules';
import type { Settings } from './settings';

interface Plans extends Pick<
  Settings,
  'automaticRenewal' | 'afterExpiry' | 'graceDays' | 'proformaDaysAhead'
> {
  cardName: string | undefined;
}

function outcomeOf({ type }: Project, { afterExpiry, graceDays }: Plans, validTo: string) {
  if (afterExpiry === 'grace')
    return t('admin.expiry.grace', { date: formatDate(shiftInstant(validTo, graceDays)) });
  return t(`admin.expiry.${afterExpiry === 'stop' && type === 'api' ? 'credit' : afterExpiry}`);
}

function stepsOf({ automaticRenewal, proformaDaysAhead, cardName }: Plans, validTo: string) {
  if (!automaticRenewal) return [t('admin.expiry.no_renewal')];
  return [
    proformaDaysAhead
      ? t('admin.expiry.proforma', { date: formatDate(shiftInstant(validTo, -proformaDaysAhead)) })
      : undefined,
    cardName ? t('admin.expiry.card', { card: cardName, date: formatDate(validTo) }) : undefined,
  ].filter(Boolean);
}

/** What these settings will bring about, with dates. */
export function expirySentence(project: Project, plans: Plans, now: Date) {
  const tariff = endingTariff(project.projectProducts, now);
  if (!tariff?.validTo) return t('admin.expiry.no_end');
  const parts = {
    date: formatDate(tariff.validTo),
    outcome: outcomeOf(project, plans, tariff.validTo),
  };
  if (hasEnded(tariff, now)) return t('admin.expiry.ended', parts);
  const steps = stepsOf(plans, tariff.validTo).join(', ');
  return steps
    ? t('admin.expiry.ends_with_steps', { ...parts, steps })
    : t('admin.expiry.ends', parts);
}
