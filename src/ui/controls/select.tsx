import { useFieldContext } from '@chakra-ui/react';
import { t } from 'i18next';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

import type { TextKey } from '@/i18n/texts';

import styles from './input.module.css';

export interface Option {
  value: string;
  label: string;
}

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange' | 'className'> {
  options: Option[];
  onChange: (value: string) => void;
}

/**
 * The browser's own select: quick by keyboard, and the right one on a phone. It fills a `Field`,
 * and elsewhere is as wide as its options.
 */
export function Select({ options, onChange, ...select }: SelectProps) {
  const field = useFieldContext();
  return (
    <div className={styles.select} data-in-field={field && ''}>
      <select
        {...field?.getSelectProps()}
        {...select}
        className={styles.input}
        onChange={(event) => onChange(event.target.value)}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </div>
  );
}

export const optionsOf = (labels: Record<string, TextKey>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));
