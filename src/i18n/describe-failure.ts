import { t } from 'i18next';

import { type Cause, Failure, Refused } from '@/lib/failure';

import { isTextKey } from './texts';

function ownTextFor({ code }: Cause) {
  const key = `app.product.cause.${code}`;
  return isTextKey(key) ? t(key) : undefined;
}

export const describeFieldError = (error: Cause) =>
  ownTextFor(error) ?? t('app.global.failure.field', { message: error.message ?? error.code });

/** Names the cause of any error, in the user's language as far as the server allows. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (!(error instanceof Failure)) return t('app.global.failure.unexpected');
  if (error.kind !== 'refused') return t(`app.global.failure.${error.kind}`);

  const { status = 0, reason, fieldErrors } = error;
  const ownText = [reason, ...fieldErrors].map(ownTextFor).find(Boolean);
  if (ownText) return ownText;

  const statusKey = `app.global.failure.status.${status}`;
  if (isTextKey(statusKey)) return t(statusKey);
  if (status >= 500) return t('app.global.failure.server', { status });
  return t('app.global.failure.refused', { reason: reason.message ?? status });
}
