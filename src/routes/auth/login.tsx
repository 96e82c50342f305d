import { Flex } from '@chakra-ui/react';
import { createFileRoute, redirect, useRouter } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { getTokens, storedAuth } from '@/api/tokens';
import { GoogleSignIn } from '@/features/auth/google-sign-in';
import { SandboxAccounts } from '@/features/auth/sandbox-accounts';
import { SignInForm } from '@/features/auth/sign-in-form';
import { chooseLanguage, getLanguage, LANGUAGES } from '@/i18n/language';
import type { Search } from '@/lib/urls';
import { pathAfterSignIn } from '@/session/guards';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { StandalonePage } from '@/ui/layout/standalone-page';

export const Route = createFileRoute('/auth/login')({
  validateSearch: (search: Search): { redirect?: string } => ({ redirect: search.redirect }),
  beforeLoad({ search, context }) {
    if (getTokens()) throw redirect({ href: pathAfterSignIn(search.redirect), replace: true });
    // The next person may have fewer rights.
    context.queryClient.removeQueries();
  },
  component: SignInPage,
});

function SignInPage() {
  const { t } = useTranslation();
  const router = useRouter();
  const [hasExpired] = useState(storedAuth.get() === 'expired');

  // When any tab signs in, rerun `beforeLoad`, which redirects.
  useEffect(() => storedAuth.subscribe(() => void router.invalidate()), [router]);

  const languages = (
    <Flex gap="1">
      {LANGUAGES.map((language) => (
        <Button
          key={language}
          lang={language}
          variant={language === getLanguage() ? 'subtle' : 'ghost'}
          aria-pressed={language === getLanguage()}
          onClick={() => chooseLanguage(language)}
        >
          {t(`config.language.${language}`)}
        </Button>
      ))}
    </Flex>
  );

  return (
    <StandalonePage title={t('admin.auth.title')} footer={languages}>
      {hasExpired && <Notice status="info">{t('admin.auth.session_ended')}</Notice>}
      <SignInForm />
      <GoogleSignIn />
      <SandboxAccounts />
    </StandalonePage>
  );
}
