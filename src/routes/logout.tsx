import { createFileRoute, useRouter } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { signOut } from '@/api/transport';
import { forgetUnsavedTabs, hasInputInOtherTab } from '@/session/unsaved-tabs';
import UnsavedDialog from '@/ui/dialog/unsaved-dialog';

export const Route = createFileRoute('/logout')({
  beforeLoad({ preload }) {
    // Skip the preload that a hover starts.
    if (!preload && !hasInputInOtherTab()) signOut();
  },
  component: SignOutQuestion,
});

function SignOutQuestion() {
  const { t } = useTranslation();
  const { history, navigate } = useRouter();
  if (!hasInputInOtherTab()) return null;
  return (
    <UnsavedDialog
      text={t('app.global.unsaved.other_tab')}
      leaveLabel={t('admin.auth.sign_out')}
      onStay={() => (history.canGoBack() ? history.back() : void navigate({ to: '/dashboard' }))}
      onLeave={() => {
        forgetUnsavedTabs();
        signOut();
      }}
    />
  );
}
