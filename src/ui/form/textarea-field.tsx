import type { FieldValues } from 'react-hook-form';

import { Textarea } from '../controls/input';
import { type FieldProps, FormField } from './field';

export function TextareaField<Values extends FieldValues, Output>({
  rows = 3,
  autoFocus,
  ...field
}: FieldProps<Values, Output> & { rows?: number; autoFocus?: boolean }) {
  return (
    <FormField {...field}>
      {(input) => (
        <Textarea
          {...input}
          rows={rows}
          autoFocus={autoFocus}
          onChange={(event) => input.onChange(event.target.value)}
        />
      )}
    </FormField>
  );
}
