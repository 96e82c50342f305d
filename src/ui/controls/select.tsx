import { NativeSelect } from '@chakra-ui/react';
import { t } from 'i18next';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

import type { TextKey } from '@/i18n/texts';

export interface Option {
  value: string;
  label: string;
}

interface SelectProps extends Omit<
  ComponentProps<typeof NativeSelect.Field>,
  'onChange' | 'width'
> {
  options: Option[];
  onChange: (value: string) => void;
  width?: string;
}

/** The browser's own select: quick by keyboard, and the right one on a phone. */
export const Select = ({ options, onChange, width, ...field }: SelectProps) => (
  <NativeSelect.Root width={width}>
    <NativeSelect.Field {...field} onChange={(event) => onChange(event.target.value)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </NativeSelect.Field>
    <NativeSelect.Indicator>
      <ChevronDown />
    </NativeSelect.Indicator>
  </NativeSelect.Root>
);

export const optionsOf = (labels: Record<string, TextKey>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));
