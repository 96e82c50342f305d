import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { toastSuccess } from '../feedback/toast';
import { useHasChanges } from '../form/baseline';
import { type SharedEdit, useSharedEdit } from '../form/use-shared-edit';
import { FormDialog } from './form-dialog';

type EditDialogProps<Input extends FieldValues, Output> = SharedEdit<Input> &
  Pick<
    Parameters<typeof FormDialog<Input, Output>>[0],
    'title' | 'size' | 'form' | 'onSubmit' | 'onClose' | 'children'
  > & { savedText: string };

/** Edits a record that a colleague may be editing too. */
export function EditDialog<Input extends FieldValues, Output>({
  values,
  fields,
  reread,
  savedText,
  children,
  ...props
}: EditDialogProps<Input, Output>) {
  const { t } = useTranslation();
  const shared = useSharedEdit(props.form, { values, fields, reread });

  return (
    <FormDialog
      {...props}
      submitLabel={t('app.global.save')}
      isComplete={useHasChanges(props.form)}
      sharedEdit={shared}
      onSaved={() => toastSuccess(savedText)}
    >
      {children}
    </FormDialog>
  );
}
