import { Field } from '@chakra-ui/react';
import { createContext, type ReactNode, use } from 'react';
import {
  type Control,
  type FieldPathByValue,
  type FieldValues,
  type Path,
  type RefCallBack,
  useController,
} from 'react-hook-form';

import { afterClick } from '../hooks/focus';

export interface FieldProps<Values extends FieldValues, Output> {
  control: Control<Values, unknown, Output>;
  /** Fields hold text as it was typed. The form's schema turns it into numbers and dates. */
  name: FieldPathByValue<Values, string>;
  label: string;
  /** For a field whose card already names it. */
  hideLabel?: boolean;
  hint?: string;
  /** Read-only, but still submitted. The hint should say why. */
  isFixed?: boolean;
}

export interface Binding {
  name: string;
  value: string;
  onChange: (value: string) => void;
  onBlur: () => void;
  ref: RefCallBack;
}

export const InputLockContext = createContext(false);

/** Binds a field. It is revalidated on blur, unless that would clear an error from the server. */
export function useField<Values extends FieldValues, Name extends Path<Values>, Output>(
  control: Control<Values, unknown, Output>,
  name: Name,
) {
  const { field, fieldState } = useController({ control, name });
  const onBlur = () => fieldState.error?.type !== 'server' && afterClick(field.onBlur);
  return { field: { ...field, onBlur }, fieldState };
}

/** A label, a hint and an error around any input. */
export function FormField<Values extends FieldValues, Output>({
  control,
  name,
  label,
  hideLabel,
  hint,
  isFixed,
  children,
}: FieldProps<Values, Output> & { children: (input: Binding) => ReactNode }) {
  const { field, fieldState } = useField(control, name);
  return (
    <Field.Root invalid={fieldState.invalid} disabled={isFixed} readOnly={use(InputLockContext)}>
      <Field.Label srOnly={hideLabel}>{label}</Field.Label>
      {children(field)}
      <Field.ErrorText>{fieldState.error?.message}</Field.ErrorText>
      {hint && <Field.HelperText>{hint}</Field.HelperText>}
    </Field.Root>
  );
}
