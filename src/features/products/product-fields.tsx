import { Box, SimpleGrid, Text } from '@chakra-ui/react';
import { t } from 'i18next';
import { type Control, useWatch } from 'react-hook-form';

import {
  PERIOD_LABELS,
  PRODUCT_TYPE_LABELS,
  PROJECT_TYPE_LABELS,
  SERVICE_LABELS,
  serviceName,
} from '@/components/product-labels';
import { optionsOf } from '@/ui/controls/select';
import { SelectField } from '@/ui/form/choice-fields';
import { TextField } from '@/ui/form/text-field';
import { TextareaField } from '@/ui/form/textarea-field';

import { ImageField } from './image-field';
import { type IsKept } from './kept-fields';
import { fieldsOfKind, type ProductDraft, type ProductValues } from './product-schema';

/** Field names and labels, shared by the form and the edit-conflict dialog. */
export const describeFields = () => ({
  name: { name: 'name' as const, label: t('admin.products.name_en') },
  nameCs: { name: 'nameCs' as const, label: t('admin.products.name_cs') },
  description: { name: 'description' as const, label: t('admin.products.description_en') },
  descriptionCs: { name: 'descriptionCs' as const, label: t('admin.products.description_cs') },
  code: { name: 'code' as const, label: t('admin.products.code') },
  projectType: {
    name: 'projectType' as const,
    label: t('admin.products.project_type'),
    options: optionsOf(PROJECT_TYPE_LABELS),
  },
  productType: {
    name: 'productType' as const,
    label: t('admin.products.type'),
    options: optionsOf(PRODUCT_TYPE_LABELS),
  },
  billingPeriod: {
    name: 'billingPeriod' as const,
    label: t('admin.products.billed'),
    options: [...optionsOf(PERIOD_LABELS), { value: '', label: t('admin.products.never_billed') }],
  },
  validityDays: { name: 'validityDays' as const, label: t('admin.products.validity_days') },
  credits: { name: 'credits' as const, label: t('admin.products.credits') },
  imageId: { name: 'imageId' as const, label: t('admin.products.image') },
});

export const describeLimits = () =>
  Object.keys(SERVICE_LABELS).map((code) => ({
    name: `limits.${code}` as const,
    label: serviceName(code),
  }));

interface ProductFieldsProps {
  control: Control<ProductValues, unknown, ProductDraft>;
  isKindFixed?: boolean;
  isKept: IsKept;
}

export function ProductFields({ control, isKindFixed, isKept }: ProductFieldsProps) {
  const fields = describeFields();
  const [projectType, productType] = useWatch({ control, name: ['projectType', 'productType'] });
  const has = fieldsOfKind({ projectType, productType });

  return (
    <>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField control={control} {...fields.name} />
        {isKept('nameCs') && <TextField control={control} {...fields.nameCs} />}
        {isKept('description') && (
          <TextareaField control={control} {...fields.description} rows={2} />
        )}
        {isKept('descriptionCs') && (
          <TextareaField control={control} {...fields.descriptionCs} rows={2} />
        )}
      </SimpleGrid>
      <SimpleGrid columns={{ base: 2, sm: 4 }} gap="4">
        {isKept('code') && <TextField control={control} {...fields.code} />}
        <SelectField control={control} {...fields.projectType} isFixed={isKindFixed} />
        <SelectField control={control} {...fields.productType} isFixed={isKindFixed} />
        {has.billingPeriod && isKept('billingPeriod') && (
          <SelectField control={control} {...fields.billingPeriod} isFixed={isKindFixed} />
        )}
        {has.validityDays && isKept('validityDays') && (
          <TextField control={control} {...fields.validityDays} inputMode="numeric" />
        )}
        {has.credits && isKept('credits') && (
          <TextField control={control} {...fields.credits} inputMode="decimal" />
        )}
      </SimpleGrid>
      {isKindFixed && (
        <Text mt="-2" textStyle="xs" color="fg.muted">
          {t('app.product.cause.product_kind_fixed')}
        </Text>
      )}
      {has.limits && isKept('limits') && (
        <Box as="fieldset" minW="0">
          <Box as="legend" mb="1.5" fontWeight="medium">
            {t('admin.products.limits')}
          </Box>
          <SimpleGrid
            columns={{ base: 3, sm: 5 }}
            gap="3"
            css={{ '& label': { fontWeight: 'normal' } }}
          >
            {describeLimits().map((field) => (
              <TextField key={field.name} control={control} {...field} inputMode="numeric" />
            ))}
          </SimpleGrid>
        </Box>
      )}
      {isKept('imageId') && <ImageField control={control} {...fields.imageId} />}
    </>
  );
}
