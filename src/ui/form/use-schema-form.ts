import { zodResolver } from '@hookform/resolvers/zod';
import type { FieldValues } from 'react-hook-form';
import type { core } from 'zod/mini';

import { useFormWithBaseline } from './baseline';
import { describeIssue } from './describe-issue';

/**
 * `values` are the saved ones, and may come from a query. A form that is usually left empty
 * passes the mode `onSubmit`, so that tabbing through it shows no errors.
 */
export const useSchemaForm = <Input extends FieldValues, Output>(
  schema: core.$ZodType<Output, Input>,
  values: NoInfer<Input>,
  mode: 'onTouched' | 'onSubmit' = 'onTouched',
) =>
  useFormWithBaseline<Input, Output>(values, {
    resolver: zodResolver(schema, { error: describeIssue }),
    mode,
  });
