import { chakra, Stack, Text } from '@chakra-ui/react';
import { useId } from 'react';
import type { FieldPathByValue, FieldValues } from 'react-hook-form';

import { type Option, Select } from '../controls/select';
import { type FieldProps, FormField, useField } from './field';

export function SelectField<Values extends FieldValues, Output>({
  options,
  ...field
}: FieldProps<Values, Output> & { options: Option[] }) {
  return <FormField {...field}>{(input) => <Select {...input} options={options} />}</FormField>;
}

interface SwitchFieldProps<Values extends FieldValues, Output> extends Pick<
  FieldProps<Values, Output>,
  'control' | 'label' | 'hint' | 'isFixed'
> {
  name: FieldPathByValue<Values, boolean>;
}

const switchStyles = {
  appearance: 'none',
  flexShrink: 0,
  w: '8',
  h: '4.5',
  p: '0.5',
  rounded: 'full',
  bg: 'fg.subtle',
  cursor: 'pointer',
  _before: {
    content: '""',
    display: 'block',
    boxSize: '3.5',
    rounded: 'full',
    bg: 'white',
    transition: 'translate 100ms',
  },
  _checked: { bg: 'brand.solid', _before: { translate: '100%' } },
  _disabled: { opacity: 0.5, cursor: 'not-allowed' },
  _highContrast: { appearance: 'auto', _before: { display: 'none' } },
};

export function SwitchField<Values extends FieldValues, Output>({
  control,
  name,
  label,
  hint,
  isFixed,
}: SwitchFieldProps<Values, Output>) {
  const {
    field: { value, ...input },
    fieldState,
  } = useField(control, name);
  const noteId = useId();
  return (
    <Stack gap="0.5">
      <chakra.label
        display="flex"
        alignItems="center"
        gap="2"
        minH="6"
        w="fit"
        fontWeight="medium"
        cursor="pointer"
      >
        <chakra.input
          {...input}
          type="checkbox"
          role="switch"
          checked={value}
          disabled={isFixed}
          aria-invalid={fieldState.invalid}
          aria-describedby={noteId}
          css={switchStyles}
        />
        {label}
      </chakra.label>
      <Text id={noteId} ps="10" textStyle="xs" color={fieldState.invalid ? 'fg.error' : 'fg.muted'}>
        {fieldState.error?.message ?? hint}
      </Text>
    </Stack>
  );
}
