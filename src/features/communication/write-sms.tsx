import { PenLine } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useSendSms } from '@/api/generated/communication';
import type { Customer } from '@/api/generated/model';
import { sendSmsBody } from '@/api/generated/zod/communication';
import { useServerHas } from '@/api/known-abilities';
import { measureSms } from '@/lib/sms';
import type { ButtonProps } from '@/ui/controls/button';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { formSchema } from '@/ui/form/form-schema';
import { phoneField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(sendSmsBody, { number: phoneField, text: textField });

export function WriteSmsButton({ customer, ...button }: ButtonProps & { customer?: Customer }) {
  const has = useServerHas();
  const { t } = useTranslation();
  return (
    <DialogButton
      hidden={!has('sendSms') || !has('listSms')}
      {...button}
      dialog={(close) => <SmsDialog customer={customer} onClose={close} />}
    >
      <PenLine />
      {t('admin.sms.write')}
    </DialogButton>
  );
}

function SmsDialog({ customer, onClose }: { customer: Customer | undefined; onClose: () => void }) {
  const { t } = useTranslation();
  const send = useSendSms();
  const form = useSchemaForm(schema, { number: customer?.phone ?? '', text: '' });
  const { length, parts, left, foreign } = measureSms(
    useWatch({ control: form.control, name: 'text' }).trim(),
  );

  return (
    <FormDialog
      title={t('admin.sms.write')}
      submitLabel={t('admin.messages.send')}
      failureTitle={t('admin.messages.not_sent')}
      form={form}
      onSubmit={(draft) => send.mutateAsync({ data: { ...draft, customerId: customer?.id } })}
      onSaved={() => toastSuccess(t('admin.messages.queued'))}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="number"
        label={t('admin.sms.number')}
        inputMode="tel"
      />
      <TextareaField
        control={form.control}
        name="text"
        label={t('admin.messages.text')}
        rows={5}
        hint={[
          t('admin.sms.counter', { count: parts, length, left }),
          foreign && t('admin.sms.foreign', { character: foreign }),
        ]
          .filter(Boolean)
          .join(' ')}
      />
    </FormDialog>
  );
}
