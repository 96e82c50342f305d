import { PlugZap, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { isUnsupported, lacksOperation } from '@/lib/failure';

import { Button } from '../controls/button';
import { EmptyState } from './empty-state';

interface LoadErrorProps {
  error: unknown;
  onRetry: () => unknown;
}

export function LoadError({ error, onRetry }: LoadErrorProps) {
  const { t } = useTranslation();
  if (isUnsupported(error)) {
    const why = lacksOperation(error) ? undefined : describeFailure(error);
    return (
      <EmptyState icon={PlugZap} title={t('app.global.failure.unsupported')} description={why} />
    );
  }
  return (
    <EmptyState
      isError
      icon={TriangleAlert}
      title={t('app.global.load_failed')}
      description={describeFailure(error)}
      action={<Button onClick={() => void onRetry()}>{t('app.global.retry')}</Button>}
    />
  );
}
