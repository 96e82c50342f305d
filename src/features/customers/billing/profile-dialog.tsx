import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import {
  getGetInvoiceProfileQueryOptions,
  useUpdateInvoiceProfile,
} from '@/api/generated/customers';
import type { InvoiceProfile } from '@/api/generated/model';
import { reread } from '@/api/prefetch';
import {
  BillingFields,
  billingTextFields,
  COMPANY_IDS,
  countryField,
} from '@/components/billing-fields';
import { billingSchema, billingValues, checkIds, tidyIds } from '@/components/billing-schema';
import { compactId } from '@/lib/company-ids';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { versionField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const profileSchema = billingSchema
  .extend({ version: versionField })
  .superRefine(checkIds)
  .transform(tidyIds);

const profileValues = (profile: InvoiceProfile) => ({
  ...billingValues(profile),
  version: profile.version,
});

export function ProfileDialog({
  profile,
  onClose,
}: {
  profile: InvoiceProfile & { id: number };
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const update = useUpdateInvoiceProfile();
  const values = profileValues(profile);
  const form = useSchemaForm(profileSchema, values);

  return (
    <EditDialog
      title={t('admin.profiles.edit_title')}
      form={form}
      values={values}
      fields={[
        ...billingTextFields().map((field) =>
          COMPANY_IDS.some((id) => id === field.name) ? { ...field, tidy: compactId } : field,
        ),
        countryField(profile.country),
      ]}
      reread={async (queryClient) =>
        profileValues(await reread(queryClient, getGetInvoiceProfileQueryOptions(profile.id)))
      }
      onSubmit={(data) => update.mutateAsync({ id: profile.id, data })}
      savedText={t('admin.profiles.saved')}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.profiles.edit_text')}</Dialog.Description>
      <BillingFields savedCountry={profile.country} />
    </EditDialog>
  );
}
