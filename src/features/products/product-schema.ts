import { t } from 'i18next';
import * as z from 'zod/mini';

import type { Product, ProductInput } from '@/api/generated/model';
import {
  PERIOD_LABELS,
  PRODUCT_TYPE_LABELS,
  PROJECT_TYPE_LABELS,
  SERVICE_LABELS,
} from '@/components/product-labels';
import { says } from '@/i18n/texts';
import { findCodeFault } from '@/lib/product-codes';
import {
  choiceField,
  numberField,
  optionalField,
  requiredField,
  wholeNumberField,
  within,
} from '@/ui/form/schemas';

import { type IsKept } from './kept-fields';

const textOf = (value: number | undefined) => value?.toString().replace('.', ',') ?? '';

export const productValues = (product: Partial<Product>) => ({
  name: product.name ?? '',
  nameCs: product.nameCs ?? '',
  description: product.description ?? '',
  descriptionCs: product.descriptionCs ?? '',
  code: product.code ?? '',
  projectType: String(product.projectType),
  productType: String(product.productType),
  billingPeriod: product.billingPeriod?.toString() ?? '',
  validityDays: textOf(product.validityDays),
  credits: textOf(product.credits),
  imageId: textOf(product.imageId),
  limits: Object.fromEntries(
    Object.keys(SERVICE_LABELS).map((code) => [code, textOf(product.limits?.[code])]),
  ),
});

export type ProductValues = ReturnType<typeof productValues>;

/** The fields that a kind of product has. */
export const fieldsOfKind = ({
  projectType,
  productType,
}: Pick<ProductValues, 'projectType' | 'productType'>) => ({
  billingPeriod: productType === 'plan',
  validityDays: productType === 'package',
  credits: projectType === 'api',
  limits: projectType === 'web',
});

/** What was typed for another kind is neither checked nor sent. */
function withoutHidden(values: ProductValues, isKept: IsKept): ProductValues {
  const has = fieldsOfKind(values);
  return {
    ...values,
    billingPeriod: has.billingPeriod && isKept('billingPeriod') ? values.billingPeriod : '',
    validityDays: has.validityDays ? values.validityDays : '',
    credits: has.credits ? values.credits : '',
    limits: has.limits ? values.limits : {},
  };
}

const optionalText = optionalField(z.string());

/** What the server already has passes as it is, so that it never holds up another edit. */
export const productSchema = (savedCode: string | undefined, isKept: IsKept) =>
  z.pipe(
    z.transform((values: ProductValues) => withoutHidden(values, isKept)),
    z
      .object({
        name: requiredField(),
        nameCs: optionalText,
        description: optionalText,
        descriptionCs: optionalText,
        code: z.pipe(
          z.string().check(
            z.trim(),
            z.refine((code) => code === savedCode || !isKept('code') || !findCodeFault(code), {
              error: ({ input }) =>
                t(
                  input === ''
                    ? 'app.global.field.required'
                    : `app.product.cause.${findCodeFault(String(input)) ?? 'code_format'}`,
                ),
            }),
          ),
          optionalText,
        ),
        projectType: choiceField(PROJECT_TYPE_LABELS),
        productType: choiceField(PRODUCT_TYPE_LABELS),
        billingPeriod: optionalField(choiceField(PERIOD_LABELS)),
        validityDays: optionalField(wholeNumberField(1, 3650)),
        credits: optionalField(numberField.check(within(0, 100_000_000))),
        imageId: optionalField(numberField),
        limits: z.record(z.string(), optionalField(wholeNumberField(0, 100_000_000))),
      })
      .check(
        z.refine(
          ({ projectType, credits }) =>
            savedCode !== undefined ||
            !isKept('credits') ||
            projectType !== 'api' ||
            credits !== undefined,
          { path: ['credits'], ...says('app.global.field.required') },
        ),
      ),
  );

export type ProductDraft = z.output<ReturnType<typeof productSchema>>;

/** A save replaces the whole product, so what the form does not show is taken from `base`. */
export function toProductInput(draft: ProductDraft, base?: Product): ProductInput {
  const isSameKind =
    base?.projectType === draft.projectType && base.productType === draft.productType;
  const kept: Partial<Product> = isSameKind ? base : {};
  const has = fieldsOfKind(draft);
  const limits = Object.entries({ ...kept.limits, ...draft.limits }).flatMap(([code, limit]) =>
    limit === undefined ? [] : [[code, limit] as const],
  );

  return {
    ...draft,
    billingPeriod: has.billingPeriod ? draft.billingPeriod : kept.billingPeriod,
    validityDays: has.validityDays ? draft.validityDays : kept.validityDays,
    credits: has.credits ? draft.credits : kept.credits,
    limits: limits.length > 0 ? Object.fromEntries(limits) : undefined,
  };
}
