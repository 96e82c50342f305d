import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useSignInWithGoogle } from '@/api/generated/auth';
import { startSession } from '@/api/tokens';
import { getConfig } from '@/lib/config';
import { Failure, hasStatus, markShown } from '@/lib/failure';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';

import { loadGoogle, requestGoogleCode } from './google-client';

function textFor(error: unknown) {
  if (hasStatus(error, 401, 403)) return 'admin.auth.google_no_access';
  return error instanceof Failure ? 'admin.auth.google_refused' : 'admin.auth.google_failed';
}

export function GoogleSignIn() {
  const { t } = useTranslation();
  const { google } = getConfig();
  const signIn = useSignInWithGoogle({ mutation: { onSuccess: startSession, onError: markShown } });
  const [error, setError] = useState<unknown>();

  // Preload the script, or the browser would block the popup. A load error shows on click.
  useEffect(() => {
    if (google) loadGoogle(google).catch(() => undefined);
  }, [google]);
  if (!google) return null;

  const start = async () => {
    setError(undefined);
    const token = await requestGoogleCode(google);
    if (token) await signIn.mutateAsync({ data: { token } });
  };

  return (
    <>
      {/* Stays enabled while the popup is open, since the browser may not report its closing. */}
      <Button isLoading={signIn.isPending} onClick={() => void start().catch(setError)}>
        {t('admin.auth.google')}
      </Button>
      {error !== undefined && <Notice status="error">{t(textFor(error))}</Notice>}
    </>
  );
}
