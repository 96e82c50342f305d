import type { FieldValues } from 'react-hook-form';

import { DateInput, type DateOptions } from '../date/date-input';
import { type FieldProps, FormField } from './field';

/** Goes with `dayField` in the schema, or with `dateTimeField` when it has `withTime`. */
export function DateField<Values extends FieldValues, Output>({
  min,
  max,
  withTime,
  ...field
}: FieldProps<Values, Output> & DateOptions) {
  return (
    <FormField {...field}>
      {(input) => <DateInput {...input} {...{ min, max, withTime }} />}
    </FormField>
  );
}
