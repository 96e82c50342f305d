import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { useSignIn } from '@/api/generated/auth';
import { signInBodyEmailMin, signInBodyPasswordMin } from '@/api/generated/zod/auth';
import { startSession } from '@/api/tokens';
import { describeFailure } from '@/i18n/describe-failure';
import { says } from '@/i18n/texts';
import { hasStatus } from '@/lib/failure';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = z.object({
  email: z
    .string()
    .check(
      z.trim(),
      z.minLength(1, says('admin.auth.email_required')),
      z.minLength(signInBodyEmailMin, says('admin.auth.too_short')),
      z.regex(z.regexes.html5Email, says('admin.auth.email_invalid')),
    ),
  password: z
    .string()
    .check(
      z.minLength(1, says('admin.auth.password_required')),
      z.minLength(signInBodyPasswordMin, says('admin.auth.too_short')),
    ),
});

/** An outage or a rate limit must not be blamed on the password. */
const describeSignInFailure = (error: unknown) =>
  hasStatus(error, 400, 401, 403, 422) ? t('admin.auth.refused') : describeFailure(error);

/** Only stores the tokens. The page or dialog that shows this form reacts to them. */
export function SignInForm({ email = '' }: { email?: string }) {
  const { t } = useTranslation();
  const signIn = useSignIn({ mutation: { onSuccess: startSession, gcTime: 0 } });
  const form = useSchemaForm(schema, { email, password: '' });

  return (
    <Form form={form} guardsInput={false} gap="4" onSubmit={(data) => signIn.mutateAsync({ data })}>
      <FormError describe={describeSignInFailure} />
      <TextField
        control={form.control}
        name="email"
        type="email"
        autoComplete="username"
        label={t('admin.auth.email')}
      />
      <TextField
        control={form.control}
        name="password"
        type="password"
        autoComplete="current-password"
        label={t('admin.auth.password')}
      />
      <SubmitButton disabled={!form.formState.isValid}>{t('admin.auth.sign_in')}</SubmitButton>
    </Form>
  );
}
