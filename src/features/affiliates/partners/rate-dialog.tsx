import { Dialog } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { getGetPartnerQueryOptions, useSetPartnerRate } from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import { reread } from '@/api/prefetch';
import type { RowDialogProps } from '@/components/actions/action';
import { formatNumber } from '@/lib/format';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { hundredthsField, within } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = z.object({ rate: hundredthsField.check(within(0, 100)) });

const rateOf = ({ rate }: Partner) => ({ rate: formatNumber(rate) });

export function RateDialog({ row: partner, onClose }: RowDialogProps<Partner>) {
  const { t } = useTranslation();
  const setRate = useSetPartnerRate();
  const queryClient = useQueryClient();
  const values = rateOf(partner);
  const form = useSchemaForm(schema, values);
  const field = { name: 'rate' as const, label: t('admin.partners.rate_percent') };

  return (
    <EditDialog
      title={t('admin.partners.change_rate')}
      form={form}
      values={values}
      fields={[field]}
      reread={async () => rateOf(await reread(queryClient, getGetPartnerQueryOptions(partner.id)))}
      onSubmit={(data) => setRate.mutateAsync({ id: partner.id, data })}
      savedText={t('admin.partners.rate_saved')}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.partners.rate_text')}</Dialog.Description>
      <TextField control={form.control} {...field} inputMode="decimal" />
    </EditDialog>
  );
}
