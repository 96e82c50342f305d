import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { useSetPartnerRate } from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import type { RowDialogProps } from '@/components/actions/action';
import { formatNumber } from '@/lib/format';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { boundedField, twoDecimals } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { toastSuccess } from '@/ui/toast';

const schema = z.object({ rate: boundedField(0, 100).check(twoDecimals) });

export function RateDialog({ row: partner, onClose }: RowDialogProps<Partner>) {
  const { t } = useTranslation();
  const setRate = useSetPartnerRate();
  const form = useSchemaForm(schema, { rate: formatNumber(partner.rate) });

  return (
    <FormDialog
      title={t('admin.partners.change_rate')}
      submitLabel={t('app.global.save')}
      form={form}
      onSubmit={(data) => setRate.mutateAsync({ id: partner.id, data })}
      onSaved={() => toastSuccess(t('admin.partners.rate_saved'))}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.partners.rate_text')}</Dialog.Description>
      <TextField
        control={form.control}
        name="rate"
        label={t('admin.partners.rate_percent')}
        inputMode="decimal"
      />
    </FormDialog>
  );
}
