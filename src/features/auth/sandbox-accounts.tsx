import { Flex, Stack, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useSignIn } from '@/api/generated/auth';
import { startSession } from '@/api/tokens';
import { describeFailure } from '@/i18n/describe-failure';
import { getConfig } from '@/lib/config';
import { markShown } from '@/lib/failure';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';

/** One-click sign-in for the accounts in the config. Only the sandbox's config lists any. */
export function SandboxAccounts() {
  const { t } = useTranslation();
  const { accounts } = getConfig();
  const signIn = useSignIn({ mutation: { onSuccess: startSession, onError: markShown } });
  if (accounts.length === 0) return null;

  return (
    <Stack
      as="section"
      aria-label={t('admin.auth.sandbox_accounts')}
      gap="2"
      pt="4"
      borderTopWidth="1px"
    >
      <Text color="fg.muted" fontSize="table">
        {t('admin.auth.sandbox_accounts')}
      </Text>
      <Flex wrap="wrap" gap="1.5">
        {accounts.map((account) => (
          <Button
            key={account.email}
            isSmall
            variant="subtle"
            disabled={signIn.isPending}
            onClick={() => signIn.mutate({ data: account })}
          >
            {account.email}
          </Button>
        ))}
      </Flex>
      {signIn.isError && <Notice status="error">{describeFailure(signIn.error)}</Notice>}
    </Stack>
  );
}
