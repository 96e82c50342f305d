import { useFieldContext } from '@chakra-ui/react';
import { clsx } from 'clsx';
import { type ComponentProps, useRef } from 'react';

import styles from './input.module.css';

// Inside a Chakra `Field`, each takes its id and its states from that field.

export const Input = ({ className, ...input }: ComponentProps<'input'>) => (
  <input
    {...useFieldContext()?.getInputProps()}
    {...input}
    className={clsx(styles.input, className)}
  />
);

export function Textarea({ className, ...textarea }: Omit<ComponentProps<'textarea'>, 'onFocus'>) {
  const hasHadFocus = useRef(false);
  return (
    <textarea
      {...useFieldContext()?.getTextareaProps()}
      {...textarea}
      className={clsx(styles.input, className)}
      onFocus={({ target }) => {
        // A browser starts with the caret before the text.
        if (!hasHadFocus.current)
          target.setSelectionRange(target.value.length, target.value.length);
        hasHadFocus.current = true;
      }}
    />
  );
}
