import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { getGetPartnerQueryOptions, useSetPartnerRate } from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import { setPartnerRateBody } from '@/api/generated/zod/affiliates';
import { reread } from '@/api/prefetch';
import type { ActionDialogProps } from '@/components/actions/action';
import { formatNumber } from '@/lib/format';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { formSchema } from '@/ui/form/form-schema';
import { percentField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(setPartnerRateBody, { rate: percentField });

const rateOf = ({ rate }: Partner) => ({ rate: formatNumber(rate) });

export default function RateDialog({ row: partner, onClose }: ActionDialogProps<Partner>) {
  const { t } = useTranslation();
  const setRate = useSetPartnerRate();
  const values = rateOf(partner);
  const form = useSchemaForm(schema, values);
  const field = { name: 'rate' as const, label: t('admin.partners.rate_percent') };

  return (
    <EditDialog
      title={t('admin.partners.change_rate')}
      form={form}
      values={values}
      fields={[field]}
      reread={async (queryClient) =>
        rateOf(await reread(queryClient, getGetPartnerQueryOptions(partner.id)))
      }
      onSubmit={(data) => setRate.mutateAsync({ id: partner.id, data })}
      savedText={t('admin.partners.rate_saved')}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.partners.rate_text')}</Dialog.Description>
      <TextField control={form.control} {...field} inputMode="decimal" />
    </EditDialog>
  );
}
