import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { useSignIn } from '@/api/generated/auth';
import { startSession } from '@/api/tokens';
import { describeFailure } from '@/i18n/describe-failure';
import { says } from '@/i18n/texts';
import { hasStatus } from '@/lib/failure';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { TextField } from '@/ui/form/text-fields';
import { useSchemaForm } from '@/ui/form/use-schema-form';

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

/** Signing in only stores the tokens. Whatever shows this form follows them from there. */
export function SignInForm({ email = '' }: { email?: string }) {
  const { t } = useTranslation();
  const signIn = useSignIn({ mutation: { onSuccess: startSession, gcTime: 0 } });
  const form = useSchemaForm(credentialsSchema, { email, password: '' });

  return (
    <Form form={form} onSubmit={(data) => signIn.mutateAsync({ data })} guardsInput={false} gap="4">
      <FormError describe={describeSignInFailure} />
      <TextField
        control={form.control}
        name="email"
        label={t('admin.auth.email')}
        type="email"
        autoComplete="username"
      />
      <TextField
        control={form.control}
        name="password"
        label={t('admin.auth.password')}
        type="password"
        autoComplete="current-password"
      />
      <SubmitButton disabled={!form.formState.isValid}>{t('admin.auth.sign_in')}</SubmitButton>
    </Form>
  );
}
