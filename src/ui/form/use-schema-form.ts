import { zodResolver } from '@hookform/resolvers/zod';
import { t } from 'i18next';
import { type FieldValues, useForm } from 'react-hook-form';
import type { core } from 'zod/mini';

/** For checks without a text of their own, such as those generated from the contract. */
function describeIssue(issue: core.$ZodRawIssue) {
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return t('app.global.field.too_long', { count: Number(issue.maximum) });
  }
  return t(issue.input === '' ? 'app.global.field.required' : 'app.global.field.invalid');
}

/** `values` may follow a query: untouched fields update with it, and typed ones stay as typed. */
export const useSchemaForm = <Input extends FieldValues, Output>(
  schema: core.$ZodType<Output, Input>,
  values: NoInfer<Input>,
) =>
  useForm<Input, unknown, Output>({
    resolver: zodResolver(schema, { error: describeIssue }),
    mode: 'onTouched',
    values,
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
