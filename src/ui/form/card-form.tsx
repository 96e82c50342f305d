import { HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type FieldValues, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { useHasChanges } from './baseline';
import { Form, type FormProps, SubmitButton } from './form';
import { FormError } from './form-error';

/** Fields that are edited in place, in a card, with Save and Discard below them. */
export function CardForm<Input extends FieldValues, Output>({
  tools,
  submitLabel,
  children,
  ...props
}: FormProps<Input, Output> & { tools?: ReactNode; submitLabel?: string; children: ReactNode }) {
  const { t } = useTranslation();
  const isDirty = useHasChanges(props.form);
  const hasChanges = props.isChanged ?? isDirty;
  const { isSubmitting } = useFormState({ control: props.form.control });
  return (
    <Form {...props} gap="3" p="4">
      {children}
      <FormError />
      <HStack justify="end" wrap="wrap">
        {tools}
        {hasChanges && (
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
