import { Dialog, SimpleGrid } from '@chakra-ui/react';
import { useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import {
  getGetInvoiceProfileQueryOptions,
  useUpdateInvoiceProfile,
} from '@/api/generated/customers';
import type { InvoiceProfile } from '@/api/generated/model';
import { reread } from '@/api/prefetch';
import { countryOptions } from '@/i18n/countries';
import { compactId } from '@/lib/company-ids';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { SelectField } from '@/ui/form/choice-fields';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { profileSchema, profileValues } from './profile-schema';

const IDS = ['ic', 'dic'] as const;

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

  const textFields = (['name', 'ic', 'dic', 'street', 'zip', 'city'] as const).map((name) => ({
    name,
    label: t(`app.product.billing.${name}`),
  }));
  const country = {
    name: 'country' as const,
    label: t('app.product.billing.country'),
    options: countryOptions(profile.country),
  };

  // The company ids are validated by country, so check them again when it changes.
  const { trigger } = form;
  const chosenCountry = useWatch({ control: form.control, name: 'country' });
  useEffect(() => void trigger(IDS), [chosenCountry, trigger]);

  return (
    <EditDialog
      title={t('admin.profiles.edit_title')}
      form={form}
      values={values}
      fields={[
        ...textFields.map((field) =>
          IDS.some((id) => id === field.name) ? { ...field, tidy: compactId } : field,
        ),
        country,
      ]}
      reread={async (queryClient) =>
        profileValues(await reread(queryClient, getGetInvoiceProfileQueryOptions(profile.id)))
      }
      onSubmit={(data) => update.mutateAsync({ id: profile.id, data })}
      savedText={t('admin.profiles.saved')}
      onClose={onClose}
    >
      <Dialog.Description>{t('admin.profiles.edit_text')}</Dialog.Description>
      <SimpleGrid
        columns={2}
        gap="4"
        css={{ '& > :has([name=name], [name=street], [name=country])': { gridColumn: 'span 2' } }}
      >
        {textFields.map((field) => (
          <TextField key={field.name} control={form.control} {...field} />
        ))}
        <SelectField control={form.control} {...country} />
      </SimpleGrid>
    </EditDialog>
  );
}
