import { lazy, Suspense } from 'react';

import { useObservable } from '@/lib/observable';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { isEditingTexts } from '@/shell/layout';
import { ErrorBoundary } from '@/ui/feedback/error-boundary';

const LoadedPanel = lazy(async () => {
  const [{ TextPanel }, shipped] = await Promise.all([
    import('@/features/translations/text-panel'),
    import('@/features/translations/use-entries').then(({ loadShippedTexts }) =>
      loadShippedTexts(),
    ),
  ]);
  return {
    default: () => <TextPanel shipped={shipped} onClose={() => isEditingTexts.set(false)} />,
  };
});

export function TextPanelSlot() {
  const mayTranslate = mayOpen(useCurrentUser(), '/admin/translations');
  if (!useObservable(isEditingTexts) || !mayTranslate) return null;

  return (
    <ErrorBoundary>
      <Suspense>
        <LoadedPanel />
      </Suspense>
    </ErrorBoundary>
  );
}
