import { t } from 'i18next';
import * as z from 'zod';

import type { Product, ProductInput } from '@/api/generated/model';
import { updateProductBody } from '@/api/generated/zod/products';
import { SERVICE_LABELS } from '@/components/product-labels';
import { says } from '@/i18n/texts';
import { unambiguous } from '@/lib/numbers';
import { findCodeFault } from '@/lib/product-codes';
import { formSchema, within } from '@/ui/form/form-schema';
import {
  idField,
  numberField,
  optionalField,
  textField,
  versionField,
  wholeNumberField,
} from '@/ui/form/schemas';

import type { IsKept } from './kept-fields';

const textOf = (value: number | undefined) =>
  value === undefined ? '' : unambiguous(String(value).replace('.', ','));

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
  version: product.version,
  limits: Object.fromEntries(
    Object.keys(SERVICE_LABELS).map((code) => [code, textOf(product.limits?.[code])]),
  ),
});

export type ProductValues = Omit<ReturnType<typeof productValues>, 'version'> &
  Pick<Product, 'version'>;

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

/** Clears the fields that this kind of product hides, so they are neither validated nor sent. */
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
const { projectType, productType, billingPeriod } = updateProductBody.shape;
const MOST_UNITS = 100_000_000;

/** The saved code always passes, so that it cannot block an edit of another field. */
const codeField = (savedCode: string | undefined, isKept: IsKept) =>
  textField
    .superRefine((code, context) => {
      const fault = code !== savedCode && isKept('code') && findCodeFault(code);
      if (fault)
        context.addIssue(t(code ? `app.product.cause.${fault}` : 'app.global.field.required'));
    })
    .pipe(optionalText);

export const productSchema = (savedCode: string | undefined, isKept: IsKept) =>
  z
    .transform((values: ProductValues) => withoutHidden(values, isKept))
    .pipe(
      formSchema(updateProductBody, {
        name: textField,
        nameCs: optionalText,
        description: optionalText,
        descriptionCs: optionalText,
        code: codeField(savedCode, isKept),
        projectType: textField.pipe(projectType),
        productType: textField.pipe(productType),
        billingPeriod: optionalField(textField.pipe(billingPeriod.unwrap())),
        validityDays: optionalField(wholeNumberField.check(within(1, 3650))),
        credits: optionalField(numberField.check(within(0, MOST_UNITS))),
        imageId: optionalField(idField()),
        version: versionField,
      })
        // An empty limit is kept apart from a missing one until `toProductInput`.
        .extend({
          limits: z.record(
            z.string(),
            optionalField(wholeNumberField.check(within(0, MOST_UNITS))),
          ),
        })
        .refine(
          ({ projectType, credits }) =>
            savedCode !== undefined ||
            !isKept('credits') ||
            projectType !== 'api' ||
            credits !== undefined,
          { path: ['credits'], ...says('app.global.field.required') },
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
