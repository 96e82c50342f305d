import { SimpleGrid } from '@chakra-ui/react';
import { t } from 'i18next';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

import { countryOptions } from '@/i18n/countries';
import { SelectField } from '@/ui/form/choice-fields';
import { TextField } from '@/ui/form/text-field';

import type { billingValues } from './billing-schema';

export const COMPANY_IDS = ['ic', 'dic'] as const;

export const billingTextFields = () =>
  (['name', 'ic', 'dic', 'street', 'zip', 'city'] as const).map((name) => ({
    name,
    label: t(`app.product.billing.${name}`),
  }));

export const countryField = (saved: string | undefined) => ({
  name: 'country' as const,
  label: t('app.product.billing.country'),
  options: countryOptions(saved ?? ''),
});

/** A company's name, ids and address, in a form whose values come from `billingValues`. */
export function BillingFields({ savedCountry }: { savedCountry: string | undefined }) {
  const { control, trigger } = useFormContext<ReturnType<typeof billingValues>>();
  // The company ids are validated by country, so check them again when it changes.
  const country = useWatch({ control, name: 'country' });
  useEffect(() => void trigger(COMPANY_IDS), [country, trigger]);

  return (
    <SimpleGrid
      columns={2}
      gap="4"
      css={{ '& > :has([name=name], [name=street], [name=country])': { gridColumn: 'span 2' } }}
    >
      {billingTextFields().map((field) => (
        <TextField key={field.name} control={control} {...field} />
      ))}
      <SelectField control={control} {...countryField(savedCountry)} />
    </SimpleGrid>
  );
}
