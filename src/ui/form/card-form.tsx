import { HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type FieldValues, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { useHasChanges } from './baseline';
import { Form, type FormProps, SubmitButton } from './form';
import { FormError } from './form-error';

interface CardFormProps<Input extends FieldValues, Output> extends FormProps<Input, Output> {
  tools?: ReactNode;
  submitLabel?: string;
  /** For a form that was opened on request. It has Cancel in place of Discard, and a save closes it. */
  onClose?: () => void;
  children: ReactNode;
}

/** Fields that are edited in place, in a card, with Save and Discard below them. */
export function CardForm<Input extends FieldValues, Output>({
  tools,
  submitLabel,
  onSaved,
  onClose,
  children,
  ...props
}: CardFormProps<Input, Output>) {
  const { t } = useTranslation();
  const isDirty = useHasChanges(props.form);
  const hasChanges = props.isChanged ?? isDirty;
  const { isSubmitting } = useFormState({ control: props.form.control });

  function finish() {
    onSaved?.();
    onClose?.();
  }

  return (
    <Form {...props} locksInput={onClose && true} onSaved={finish} gap="3" p="4">
      {children}
      <FormError />
      <HStack justify="end" wrap="wrap">
        {tools}
        {onClose && (
          <Button variant="ghost" disabled={isSubmitting} onClick={onClose}>
            {t('app.global.cancel')}
          </Button>
        )}
        {hasChanges && !onClose && (
          <Button type="reset" variant="ghost" disabled={isSubmitting}>
            {t('app.global.discard')}
          </Button>
        )}
        <SubmitButton
          disabled={!hasChanges}
          {...(!hasChanges && { variant: 'outline', color: 'gray' })}
        >
          {submitLabel ?? t('app.global.save')}
        </SubmitButton>
      </HStack>
    </Form>
  );
}
