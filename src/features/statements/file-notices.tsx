import { useTranslation } from 'react-i18next';

import { Notice } from '@/ui/feedback/notice';

import type { Statement } from './reading/statement';
import { atPlace, describeFault, formatMinor } from './wording';

const MOST_NAMED = 5;

function ListNotice({ title, sentences }: { title: string; sentences: string[] }) {
  const { t } = useTranslation();
  if (sentences.length === 0) return null;
  return (
    <Notice status="warning" title={title}>
      {sentences.slice(0, MOST_NAMED).map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
      {sentences.length > MOST_NAMED &&
        t('admin.import.more', { total: sentences.length - MOST_NAMED })}
    </Notice>
  );
}

/** Warnings about whole files. `currency` is for balances that name none. */
export function FileNotices({ statement, currency }: { statement: Statement; currency: string }) {
  const { t } = useTranslation();
  const { unread, imbalances, roundedId } = statement;
  return (
    <>
      <ListNotice
        title={t('admin.import.unread_title')}
        sentences={unread.map((fault) => atPlace(fault, describeFault(fault)))}
      />
      <ListNotice
        title={t('admin.import.imbalance_title')}
        sentences={imbalances.map((imbalance) => {
          const format = (amount: number) => formatMinor(amount, imbalance.currency ?? currency);
          const amounts = {
            expected: format(imbalance.expected),
            closing: format(imbalance.closing),
          };
          return atPlace(imbalance, t('admin.import.imbalance', amounts));
        })}
      />
      {roundedId && (
        <Notice status="warning">{atPlace(roundedId, t('admin.import.rounded_ids'))}</Notice>
      )}
    </>
  );
}
