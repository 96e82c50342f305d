import { Box, Text } from '@chakra-ui/react';
import { useId } from 'react';
import type { FieldValues } from 'react-hook-form';

import { Check } from '../controls/check';
import type { Option } from '../controls/select';
import { type FieldProps, useField } from './field';

interface CheckOption extends Option {
  hint?: string;
  disabled?: boolean;
}

/** The choices are held as one string, so the field is compared and merged like a text field. */
export const joinChoices = (values: string[]) => values.toSorted().join(', ');
export const splitChoices = (text: string) => text.split(', ').filter(Boolean);

/** Applies the user's ticks and unticks on top of a colleague's newer save. */
export function mergeChoices(base: string, mine: string, theirs: string) {
  const [before, after] = [splitChoices(base), splitChoices(mine)];
  const kept = splitChoices(theirs).filter(
    (value) => after.includes(value) || !before.includes(value),
  );
  return joinChoices([...new Set([...kept, ...after.filter((value) => !before.includes(value))])]);
}

/** Keeps selected values that have no option. */
export function CheckGroupField<Values extends FieldValues, Output>({
  control,
  name,
  label,
  hint,
  options,
  columns = 1,
}: FieldProps<Values, Output> & { options: CheckOption[]; columns?: number }) {
  const { field, fieldState } = useField(control, name);
  const chosen = splitChoices(field.value);
  const id = useId();
  const note = fieldState.error?.message ?? hint;
  const toggle = (value: string) =>
    field.onChange(
      joinChoices(
        chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value],
      ),
    );

  return (
    <Box as="fieldset" minW="0">
      <Box as="legend" mb="1" fontWeight="medium">
        {label}
      </Box>
      <Box columnCount={{ base: Math.min(columns, 2), sm: columns }}>
        {options.map((option, index) => (
          <Box key={option.value} breakInside="avoid">
            <Check
              checked={chosen.includes(option.value)}
              disabled={option.disabled}
              aria-describedby={option.hint && `${id}-${index}`}
              onChange={() => toggle(option.value)}
            >
              {option.label}
            </Check>
            {option.hint && (
              <Text
                id={`${id}-${index}`}
                mt="-1"
                mb="1"
                ps="1.375rem"
                textStyle="xs"
                color="fg.muted"
              >
                {option.hint}
              </Text>
            )}
          </Box>
        ))}
      </Box>
      {note && (
        <Text
          role={fieldState.invalid ? 'alert' : undefined}
          mt="1"
          textStyle="xs"
          color={fieldState.invalid ? 'fg.error' : 'fg.muted'}
        >
          {note}
        </Text>
      )}
    </Box>
  );
}
