import { useTranslation } from 'react-i18next';

import { Notice } from '@/ui/feedback/notice';

import type { Imbalance } from './reading/statement';
import { formatMinor } from './wording';

const MOST_NAMED = 5;

export function ImbalanceNotice({
  imbalances,
  currency,
}: {
  imbalances: Imbalance[];
  currency: string;
}) {
  const { t } = useTranslation();
  if (imbalances.length === 0) return null;
  return (
    <Notice status="warning" title={t('admin.import.imbalance_title')}>
      {imbalances.slice(0, MOST_NAMED).map(({ line, closing, expected }, index) => (
        <p key={index}>
          {t('admin.import.imbalance', {
            line,
            expected: formatMinor(expected, currency),
            closing: formatMinor(closing, currency),
          })}
        </p>
      ))}
      {imbalances.length > MOST_NAMED &&
        t('admin.import.more_imbalances', { total: imbalances.length - MOST_NAMED })}
    </Notice>
  );
}
