import { useFieldContext } from '@chakra-ui/react';
import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

import styles from './input.module.css';

// Inside a Chakra `Field`, each takes its id and its states from that field.

export const Input = ({ className, ...input }: ComponentProps<'input'>) => (
  <input
    {...useFieldContext()?.getInputProps()}
    {...input}
    className={clsx(styles.input, className)}
  />
);

export const Textarea = ({ className, ...textarea }: ComponentProps<'textarea'>) => (
  <textarea
    {...useFieldContext()?.getTextareaProps()}
    {...textarea}
    className={clsx(styles.input, className)}
  />
);
