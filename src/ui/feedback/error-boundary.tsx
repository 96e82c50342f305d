import { useQueryClient } from '@tanstack/react-query';
import { CatchBoundary, useRouter } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';

import { sleep } from '@/lib/browser';
import { reloadOnceFor } from '@/lib/missing-code';

import { Button } from '../controls/button';
import { isCodeLoadError, useCodeTimeout } from './code-loading';
import { EmptyState } from './empty-state';
import { LoadError } from './load-error';

/** The fallback for a page or a card that threw. */
export function CaughtError({ error, reset }: { error: unknown; reset?: () => void }) {
  const { t } = useTranslation();
  const router = useRouter();
  const queryClient = useQueryClient();
  useEffect(() => reloadOnceFor(error), [error]);

  async function retry() {
    // The data that broke the render may have changed since.
    queryClient.removeQueries({ type: 'inactive' });
    await queryClient.invalidateQueries();
    await router.invalidate();
    // React Query notifies observers in a `setTimeout`, so reset after it.
    await sleep(0);
    reset?.();
  }

  if (!isCodeLoadError(error)) return <LoadError error={error} onRetry={retry} />;
  return (
    <EmptyState
      isError
      icon={CloudOff}
      title={t('app.global.code_failed')}
      description={t('app.global.code_failed_hint')}
      action={<Button onClick={() => window.location.reload()}>{t('app.global.retry')}</Button>}
    />
  );
}

/** Catches a render error, and shows it until Retry or a new `resetKey`. */
export const ErrorBoundary = ({
  resetKey = 0,
  children,
}: {
  resetKey?: number;
  children: ReactNode;
}) => (
  <CatchBoundary getResetKey={() => resetKey} errorComponent={CaughtError}>
    {children}
  </CatchBoundary>
);

export function AwaitingCode({ children }: { children: ReactNode }) {
  useCodeTimeout();
  return children;
}
