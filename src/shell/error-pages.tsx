import { Button, Text } from '@chakra-ui/react';
import { type ErrorComponentProps, Link } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { CaughtError } from '@/ui/feedback/error-boundary';
import { StandalonePage } from '@/ui/layout/standalone-page';

export function ErrorPage({ status }: { status: 404 | 500 }) {
  const { t } = useTranslation();
  return (
    <StandalonePage title={t(`admin.error.${status}.title`)}>
      <Text color="fg.muted">{t(`admin.error.${status}.text`)}</Text>
      <Button asChild variant="solid" colorPalette="brand">
        <Link to="/dashboard">{t('admin.error.return_home')}</Link>
      </Button>
    </StandalonePage>
  );
}

/** For a failure before the shell has rendered. The URL stays, so Retry opens the same page. */
export function StartFailurePage(props: ErrorComponentProps) {
  const { t } = useTranslation();
  const signOut = (
    <Button asChild variant="ghost">
      <Link to="/logout">{t('admin.auth.sign_out')}</Link>
    </Button>
  );
  return (
    <StandalonePage title={t('admin.error.500.title')} footer={signOut}>
      <CaughtError {...props} />
    </StandalonePage>
  );
}
