import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Transfer } from '@/api/generated/model';
import { useReturnTransfer } from '@/api/generated/transfers';
import { returnTransferBody } from '@/api/generated/zod/transfers';
import { accountField } from '@/components/account-field';
import type { ActionDialogProps } from '@/components/actions/action';
import { formatMoney } from '@/lib/money';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(returnTransferBody, { reason: textField, iban: accountField });

export default function ReturnDialog({ row: transfer, onClose }: ActionDialogProps<Transfer>) {
  const { t } = useTranslation();
  const giveBack = useReturnTransfer();
  const form = useSchemaForm(schema, { reason: '', iban: transfer.payerAccount ?? '' });

  return (
    <FormDialog
      title={t('admin.transfers.return_title', {
        amount: formatMoney(transfer.remaining, transfer),
      })}
      submitLabel={t('admin.transfers.return')}
      form={form}
      onSubmit={(data) =>
        giveBack.mutateAsync({ id: transfer.id, data: { ...data, amount: transfer.remaining } })
      }
      onSaved={() => toastSuccess(t('admin.transfers.returned'))}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.transfers.return_text')}</Dialog.Description>
      <TextField control={form.control} name="reason" label={t('admin.refunds.reason')} />
      <TextField
        control={form.control}
        name="iban"
        label={t('admin.refunds.account')}
        hint={t('admin.refunds.account_hint')}
      />
    </FormDialog>
  );
}
