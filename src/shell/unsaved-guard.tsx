import { type ShouldBlockFn, useBlocker } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { hasUnsavedChanges } from '@/lib/unsaved';
import { withUnsavedInput } from '@/ui/feedback/on-demand';

const UnsavedDialog = withUnsavedInput(() => import('@/ui/dialog/unsaved-dialog'));

/** A change of the query string alone keeps the page, and its input with it. */
const losesInput: ShouldBlockFn = ({ current, next }) =>
  current.pathname !== next.pathname && hasUnsavedChanges();

/** Asks before a link, Back or closing the tab drops what any form holds unsaved. */
export function UnsavedGuard() {
  const { t } = useTranslation();
  const blocker = useBlocker({
    shouldBlockFn: losesInput,
    enableBeforeUnload: hasUnsavedChanges,
    withResolver: true,
  });
  if (blocker.status === 'idle') return null;
  return (
    <UnsavedDialog
      leaveLabel={t('app.global.unsaved.leave')}
      onStay={blocker.reset}
      onLeave={blocker.proceed}
    />
  );
}
