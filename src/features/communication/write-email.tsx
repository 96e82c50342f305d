import { Dialog } from '@chakra-ui/react';
import { PenLine } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useSendEmail } from '@/api/generated/communication';
import type { Customer } from '@/api/generated/model';
import { sendEmailBody } from '@/api/generated/zod/communication';
import { useServerHas } from '@/api/known-abilities';
import { customerSource } from '@/components/search/pickable-sources';
import { RecordPicker } from '@/components/search/record-picker';
import type { ButtonProps } from '@/ui/controls/button';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { FormField } from '@/ui/form/field';
import { formSchema } from '@/ui/form/form-schema';
import { idField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(sendEmailBody, {
  customerId: idField('admin.emails.choose_customer'),
  subject: textField,
  text: textField,
});

/** Without a customer, the dialog asks for one. */
export function WriteEmailButton({ customer, ...button }: ButtonProps & { customer?: Customer }) {
  const has = useServerHas();
  const { t } = useTranslation();
  return (
    <DialogButton
      hidden={!has('sendEmail') || !has('listEmails')}
      {...button}
      dialog={(close) => <EmailDialog customer={customer} onClose={close} />}
    >
      <PenLine />
      {t('admin.emails.write')}
    </DialogButton>
  );
}

function EmailDialog({
  customer,
  onClose,
}: {
  customer: Customer | undefined;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const send = useSendEmail();
  const form = useSchemaForm(schema, {
    customerId: String(customer?.id ?? ''),
    subject: '',
    text: '',
  });

  return (
    <FormDialog
      title={t('admin.emails.write')}
      submitLabel={t('admin.messages.send')}
      failureTitle={t('admin.messages.not_sent')}
      form={form}
      onSubmit={(data) => send.mutateAsync({ data })}
      onSaved={() => toastSuccess(t('admin.messages.queued'))}
      onClose={onClose}
    >
      {customer ? (
        <Dialog.Description>{t('admin.emails.to', { address: customer.email })}</Dialog.Description>
      ) : (
        <FormField control={form.control} name="customerId" label={t('admin.orders.customer')}>
          {(input) => (
            <RecordPicker
              {...input}
              source={customerSource}
              placeholder={t('admin.customers.search_hint')}
            />
          )}
        </FormField>
      )}
      <TextField control={form.control} name="subject" label={t('admin.emails.subject')} />
      <TextareaField control={form.control} name="text" label={t('admin.messages.text')} rows={9} />
    </FormDialog>
  );
}
