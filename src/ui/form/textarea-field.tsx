import type { FieldValues } from 'react-hook-form';

import { Textarea } from '../controls/input';
import { type FieldProps, FormField } from './field';

export function TextareaField<Values extends FieldValues, Output>({
  rows = 3,
  ...field
}: FieldProps<Values, Output> & { rows?: number }) {
  return (
    <FormField {...field}>
      {(input) => (
        <Textarea {...input} rows={rows} onChange={(event) => input.onChange(event.target.value)} />
      )}
    </FormField>
  );
}
