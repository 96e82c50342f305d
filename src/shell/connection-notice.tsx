import { useTranslation } from 'react-i18next';

import { isRefreshInterrupted } from '@/api/refresh';
import { useObservable } from '@/lib/observable';
import { Notice } from '@/ui/feedback/notice';

export function ConnectionNotice() {
  const { t } = useTranslation();
  if (!useObservable(isRefreshInterrupted)) return null;
  return (
    <Notice status="warning" title={t('admin.shell.connection_lost')}>
      {t('admin.shell.connection_lost_hint')}
    </Notice>
  );
}
