import type { ComponentProps } from 'react';
import type { FieldValues } from 'react-hook-form';

import { Input } from '../controls/input';
import { type FieldProps, FormField } from './field';

type InputOptions = Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'autoFocus' | 'placeholder'
> & {
  /** Turns what was typed or pasted into what the field holds. */
  clean?: (text: string) => string;
};

export function TextField<Values extends FieldValues, Output>({
  type,
  autoComplete = 'off',
  inputMode,
  autoFocus,
  placeholder,
  clean = (text) => text,
  ...field
}: FieldProps<Values, Output> & InputOptions) {
  return (
    <FormField {...field}>
      {(input) => (
        <Input
          {...input}
          {...{ type, autoComplete, inputMode, autoFocus, placeholder }}
          onChange={(event) => input.onChange(clean(event.target.value))}
        />
      )}
    </FormField>
  );
}
