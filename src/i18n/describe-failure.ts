import { t } from 'i18next';

import { type Cause, Failure, isUnconfirmed, lacksOperation, Refused } from '@/lib/failure';
import { isMissingCode } from '@/lib/missing-code';

import { isTextKey } from './texts';

function ownTextFor({ code }: Cause) {
  const key = `app.product.cause.${code}`;
  return isTextKey(key) ? t(key) : undefined;
}

export const describeFieldError = (error: Cause) =>
  ownTextFor(error) ?? t('app.global.failure.field', { message: error.message ?? error.code });

/** For a filter, `message` is its key. */
function describeLack({ code = '', message }: Cause) {
  const [what, why] = code.split('.');
  const key = why ? `app.global.failure.${what}.${why}` : `app.global.failure.${what}`;
  const by = `app.global.failure.by.${message}`;
  return t(isTextKey(key) ? key : 'app.global.failure.unsupported', {
    by: t(isTextKey(by) ? by : 'app.global.failure.by.other'),
  });
}

/** Names the cause of any error, in the user's language as far as the server allows. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (isMissingCode(error)) return t('app.global.failure.missing_code');
  if (!(error instanceof Failure)) return t('app.global.failure.unexpected');
  if (lacksOperation(error)) return t('app.global.failure.unsupported');
  if (error.kind === 'unsupported') return describeLack(error.reason);
  if (error.kind !== 'refused')
    return (
      ownTextFor(error.reason) ??
      t(`app.global.failure.${error.kind}`, { reason: error.reason.message })
    );

  const { status = 0, reason, fieldErrors } = error;
  const ownText = [reason, ...fieldErrors].map(ownTextFor).find(Boolean);
  if (ownText) return ownText;

  const statusKey = `app.global.failure.status.${status}`;
  if (isTextKey(statusKey)) return t(statusKey);
  if (status >= 500) return t('app.global.failure.server', { status });
  return t('app.global.failure.refused', { reason: reason.message ?? status });
}

/** The title of a failed write. One that may have been applied is never called "Not saved". */
export const titleOfFailure = (error: unknown, usual = t('app.global.not_saved')) =>
  isUnconfirmed(error) ? t('app.global.not_confirmed') : usual;
