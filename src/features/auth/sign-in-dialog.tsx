import { Dialog, Stack } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { useCurrentUser } from '@/session/current-user';
import { Button } from '@/ui/controls/button';
import { Modal } from '@/ui/dialog/modal';
import { Notice } from '@/ui/feedback/notice';

import { GoogleSignIn } from './google-sign-in';
import { SignInForm } from './sign-in-form';

/** Covers the page when the session ends while there is unsaved input. */
export default function SignInDialog({ failure }: { failure: Error | null }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <Modal title={t('admin.auth.session_ended')} size="xs" coversPage>
      <Dialog.Body>
        <Stack gap="4">
          <Dialog.Description>{t('admin.auth.input_waits')}</Dialog.Description>
          {failure && <Notice status="error">{describeFailure(failure)}</Notice>}
          <SignInForm email={useCurrentUser().email} />
          <GoogleSignIn />
          <Button
            variant="ghost"
            onClick={() => void navigate({ to: '/logout', ignoreBlocker: true })}
          >
            {t('admin.auth.discard_and_sign_out')}
          </Button>
        </Stack>
      </Dialog.Body>
    </Modal>
  );
}
