import { Dialog } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { getGetPartnerQueryOptions, useSetPartnerRate } from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import { reread } from '@/api/prefetch';
import type { RowDialogProps } from '@/components/actions/action';
import { formatNumber } from '@/lib/format';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { useHasChanges } from '@/ui/form/form';
import { hundredthsField, within } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';
import { toastSuccess } from '@/ui/toast';

const schema = z.object({ rate: hundredthsField.check(within(0, 100)) });

const rateOf = ({ rate }: Partner) => ({ rate: formatNumber(rate) });

export function RateDialog({ row: partner, onClose }: RowDialogProps<Partner>) {
  const { t } = useTranslation();
  const setRate = useSetPartnerRate();
  const queryClient = useQueryClient();
  const values = rateOf(partner);
  const form = useSchemaForm(schema, values);
  const field = { name: 'rate' as const, label: t('admin.partners.rate_percent') };
  const shared = useSharedEdit(form, {
    values,
    fields: [field],
    reread: async () => rateOf(await reread(queryClient, getGetPartnerQueryOptions(partner.id))),
  });

  return (
    <FormDialog
      title={t('admin.partners.change_rate')}
      submitLabel={t('app.global.save')}
      form={form}
      isComplete={useHasChanges(form)}
      beforeSubmit={shared.beforeSubmit}
      onSubmit={(data) => setRate.mutateAsync({ id: partner.id, data })}
      onSaved={() => toastSuccess(t('admin.partners.rate_saved'))}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.partners.rate_text')}</Dialog.Description>
      <TextField control={form.control} {...field} inputMode="decimal" />
      {shared.dialog}
    </FormDialog>
  );
}
