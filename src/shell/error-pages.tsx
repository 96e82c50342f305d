import { Text } from '@chakra-ui/react';
import { type ErrorComponentProps } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { ButtonLink } from '@/ui/controls/button';
import { CaughtError } from '@/ui/feedback/error-boundary';
import { StandalonePage } from '@/ui/layout/standalone-page';

export function ErrorPage({ status }: { status: 404 | 500 }) {
  const { t } = useTranslation();
  return (
    <StandalonePage title={t(`admin.error.${status}.title`)}>
      <Text color="fg.muted">{t(`admin.error.${status}.text`)}</Text>
      <ButtonLink to="/dashboard" variant="solid" color="brand">
        {t('admin.error.return_home')}
      </ButtonLink>
    </StandalonePage>
  );
}

/** For a failure before the shell has rendered. The URL stays, so Retry opens the same page. */
export function StartFailurePage(props: ErrorComponentProps) {
  const { t } = useTranslation();
  const signOut = (
    <ButtonLink to="/logout" variant="ghost">
      {t('admin.auth.sign_out')}
    </ButtonLink>
  );
  return (
    <StandalonePage title={t('admin.error.500.title')} footer={signOut}>
      <CaughtError {...props} />
    </StandalonePage>
  );
}
