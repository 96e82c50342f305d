import { zodResolver } from '@hookform/resolvers/zod';
import { t } from 'i18next';
import { useState } from 'react';
import { type FieldValues, useForm } from 'react-hook-form';
import type { core } from 'zod/mini';

/** For checks without a text of their own, such as those generated from the contract. */
function describeIssue(issue: core.$ZodRawIssue) {
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return t('app.global.field.too_long', { count: Number(issue.maximum) });
  }
  return t(issue.input === '' ? 'app.global.field.required' : 'app.global.field.invalid');
}

/**
 * `values` may follow a query: untouched fields update with it, and typed ones stay as typed.
 * A form that is usually left empty passes `onSubmit`, so that passing through it is no error.
 */
export function useSchemaForm<Input extends FieldValues, Output>(
  schema: core.$ZodType<Output, Input>,
  values: NoInfer<Input>,
  mode: 'onTouched' | 'onSubmit' = 'onTouched',
) {
  const [shown, setShown] = useState(values);
  const form = useForm<Input, unknown, Output>({
    resolver: zodResolver(schema, { error: describeIssue }),
    mode,
    values: shown,
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
  // A write's own refetch waits until the form has told what was sent from what was typed since.
  if (!form.formState.isSubmitting && JSON.stringify(values) !== JSON.stringify(shown))
    setShown(values);
  return form;
}
