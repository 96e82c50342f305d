import { t } from 'i18next';
import type { core } from 'zod';

/** The message for a check that has none of its own, such as one generated from the contract. */
export function describeIssue(issue: core.$ZodRawIssue) {
  if (issue.code === 'too_big' && issue.origin === 'string')
    return t('app.global.field.too_long', { count: Number(issue.maximum) });
  if (issue.code === 'too_big') return t('app.global.field.too_big', { max: issue.maximum });
  if (issue.code === 'too_small' && issue.origin === 'string' && issue.minimum > 1)
    return t('app.global.password.too_short', { length: issue.minimum });
  if (issue.input === '') return t('app.global.field.required');
  if (issue.code === 'invalid_format' && issue.format === 'email')
    return t('app.global.field.not_an_email');
  return t('app.global.field.invalid');
}
