import { t } from 'i18next';
import type * as z from 'zod';

import type { BillingDetails } from '@/api/generated/model';
import { updateInvoiceProfileBody } from '@/api/generated/zod/customers';
import { compactId, findIdFaults } from '@/lib/company-ids';
import { formSchema } from '@/ui/form/form-schema';
import { requiredField, textField } from '@/ui/form/schemas';

export const billingSchema = formSchema(updateInvoiceProfileBody, {
  name: textField,
  ic: textField,
  dic: textField,
  street: requiredField(),
  zip: requiredField(),
  city: requiredField(),
  country: requiredField(),
});

type Typed = z.output<typeof billingSchema>;

/** For `superRefine`. */
export function checkIds({ ic, dic, country }: Typed, context: z.RefinementCtx) {
  for (const { field, code } of findIdFaults({ country, ic: compactId(ic), dic: compactId(dic) }))
    context.addIssue({ code: 'custom', path: [field], message: t(`app.product.cause.${code}`) });
}

const toId = (typed: string, country: string) =>
  (country === 'CZ' ? compactId(typed) : typed) || null;

export const tidyIds = <Values extends Typed>({ ic, dic, ...rest }: Values) => ({
  ...rest,
  ic: toId(ic, rest.country),
  dic: toId(dic, rest.country),
});

export const billingValues = (billing: BillingDetails | undefined) => ({
  name: billing?.name ?? '',
  ic: billing?.ic ?? '',
  dic: billing?.dic ?? '',
  street: billing?.street ?? '',
  zip: billing?.zip ?? '',
  city: billing?.city ?? '',
  country: billing?.country ?? '',
});
