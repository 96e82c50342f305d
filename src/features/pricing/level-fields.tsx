import { SimpleGrid, Text } from '@chakra-ui/react';
import { t } from 'i18next';
import type { UseFormReturn } from 'react-hook-form';
import * as z from 'zod';

import type { PriceLevel, PriceLevelInput } from '@/api/generated/model';
import { useListPriceLevels } from '@/api/generated/pricing';
import { updatePriceLevelBody } from '@/api/generated/zod/pricing';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { countryOptions } from '@/i18n/countries';
import { CURRENCIES } from '@/lib/money';
import { isKeyOf } from '@/lib/objects';
import { optionsOf, Select } from '@/ui/controls/select';
import {
  CheckGroupField,
  joinChoices,
  mergeChoices,
  splitChoices,
} from '@/ui/form/check-group-field';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { FormField } from '@/ui/form/field';
import { formSchema } from '@/ui/form/form-schema';
import { textField, versionField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';

import { POSITION_LABELS, positionOf } from './level-values';

type LevelValues = z.input<typeof levelSchema>;

export const levelValues = (level: PriceLevelInput): LevelValues => ({
  name: level.name,
  currencyCode: level.currencyCode,
  currencySign: level.currencySign,
  position: positionOf(level),
  countries: joinChoices(level.countries ?? []),
  isDefault: level.isDefault,
  version: level.version,
});

export const levelSchema = formSchema(updatePriceLevelBody, {
  name: textField,
  currencyCode: textField.pipe(updatePriceLevelBody.shape.currencyCode),
  currencySign: textField,
  countries: z.string().transform(splitChoices),
  isDefault: z.boolean(),
  version: versionField,
})
  .extend({ position: z.string() })
  .transform(({ position, ...level }): PriceLevelInput => ({
    ...level,
    currencySignIsBefore: position === 'before',
  }));

export const describeFields = () => ({
  name: { name: 'name' as const, label: t('app.global.name') },
  currency: {
    name: 'currencyCode' as const,
    label: t('admin.orders.currency'),
    options: optionsOf(CURRENCY_LABELS),
  },
  sign: { name: 'currencySign' as const, label: t('admin.levels.sign') },
  position: {
    name: 'position' as const,
    label: t('admin.levels.position'),
    options: optionsOf(POSITION_LABELS),
  },
  countries: {
    name: 'countries' as const,
    label: t('admin.levels.countries'),
    merge: mergeChoices,
  },
});

interface LevelFieldsProps {
  form: UseFormReturn<LevelValues, unknown, PriceLevelInput>;
  /** The level that is being edited. */
  level?: PriceLevel;
  hasPrices: boolean;
}

export function LevelFields({ form, level, hasPrices }: LevelFieldsProps) {
  const { control } = form;
  const fields = describeFields();
  const others =
    useListPriceLevels(WHOLE_LIST).data?.data.filter(({ id }) => id !== level?.id) ?? [];
  const countries = countryOptions(...(level?.countries ?? [])).map((country) => ({
    ...country,
    disabled: others.some((other) => other.countries?.includes(country.value)),
  }));

  return (
    <>
      <TextField control={control} {...fields.name} />
      <SimpleGrid columns={{ base: 1, sm: 3 }} gap="4">
        <FormField control={control} {...fields.currency} isFixed={hasPrices}>
          {(input) => (
            <Select
              {...input}
              options={fields.currency.options}
              onChange={(code) => {
                input.onChange(code);
                if (isKeyOf(CURRENCIES, code))
                  form.setValue('currencySign', CURRENCIES[code].currencySign, {
                    shouldDirty: true,
                  });
              }}
            />
          )}
        </FormField>
        <TextField control={control} {...fields.sign} />
        <SelectField control={control} {...fields.position} />
      </SimpleGrid>
      {hasPrices && (
        <Text mt="-2" textStyle="xs" color="fg.muted">
          {t('app.product.cause.level_priced')}
        </Text>
      )}
      <CheckGroupField
        control={control}
        {...fields.countries}
        hint={t('admin.levels.countries_hint')}
        options={countries}
        columns={4}
      />
      <SwitchField
        control={control}
        name="isDefault"
        label={t('admin.levels.default')}
        hint={t(level?.isDefault ? 'app.product.cause.default_level' : 'admin.levels.default_hint')}
        isFixed={level?.isDefault}
      />
    </>
  );
}
