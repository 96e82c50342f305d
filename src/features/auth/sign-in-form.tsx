import { Button, chakra, Field, Input } from '@chakra-ui/react';
import { t } from 'i18next';
import { type SubmitEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { useSignIn } from '@/api/generated/auth';
import { startSession } from '@/api/tokens';
import { describeFailure } from '@/i18n/describe-failure';
import { says } from '@/i18n/texts';
import { hasStatus, markShown } from '@/lib/failure';
import { Notice } from '@/ui/feedback/notice';
import { afterClick } from '@/ui/hooks/focus';

const credentialsSchema = z.object({
  email: z
    .string()
    .check(
      z.trim(),
      z.minLength(1, says('admin.auth.email_required')),
      z.minLength(3, says('admin.auth.too_short')),
      z.regex(z.regexes.html5Email, says('admin.auth.email_invalid')),
    ),
  password: z
    .string()
    .check(
      z.minLength(1, says('admin.auth.password_required')),
      z.minLength(3, says('admin.auth.too_short')),
    ),
});

/** An outage or a rate limit must not be blamed on the password. */
const describeSignInFailure = (error: unknown) =>
  hasStatus(error, 400, 401, 403, 422) ? t('admin.auth.refused') : describeFailure(error);

type FieldName = keyof z.input<typeof credentialsSchema>;

/**
 * Signing in only stores the tokens. Whatever shows this form follows them from there.
 * It is the one form that is no `Form`, which keeps the form library out of the first load.
 */
export function SignInForm({ email = '' }: { email?: string }) {
  const { t } = useTranslation();
  const signIn = useSignIn({
    mutation: { onSuccess: startSession, onError: markShown, gcTime: 0 },
  });
  const [values, setValues] = useState({ email, password: '' });
  const [visited, setVisited] = useState<FieldName[]>([]);
  const { data, error } = credentialsSchema.safeParse(values);
  // State would be a render too late for the second click of a double click.
  const isSending = useRef(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!data || isSending.current) return;
    isSending.current = true;
    signIn.mutate({ data }, { onSettled: () => (isSending.current = false) });
  }

  function edit(name: FieldName, text: string) {
    setValues((others) => ({ ...others, [name]: text }));
    if (signIn.isError) signIn.reset();
  }

  function renderField(name: FieldName, autoComplete: string) {
    const problem = visited.includes(name)
      ? error?.issues.find(({ path }) => path[0] === name)?.message
      : undefined;
    return (
      <Field.Root invalid={Boolean(problem)}>
        <Field.Label>{t(`admin.auth.${name}`)}</Field.Label>
        <Input
          name={name}
          type={name}
          autoComplete={autoComplete}
          value={values[name]}
          onChange={(event) => edit(name, event.target.value)}
          onBlur={() => afterClick(() => setVisited((others) => [...others, name]))}
        />
        <Field.ErrorText>{problem}</Field.ErrorText>
      </Field.Root>
    );
  }

  return (
    <chakra.form noValidate display="flex" flexDirection="column" gap="4" onSubmit={submit}>
      {signIn.isError && <Notice status="error">{describeSignInFailure(signIn.error)}</Notice>}
      {renderField('email', 'username')}
      {renderField('password', 'current-password')}
      <Button
        type="submit"
        variant="solid"
        colorPalette="brand"
        loading={signIn.isPending}
        loadingText={t('admin.auth.sign_in')}
        disabled={!data || signIn.isPending}
      >
        {t('admin.auth.sign_in')}
      </Button>
    </chakra.form>
  );
}
