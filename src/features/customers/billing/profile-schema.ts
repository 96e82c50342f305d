import { t } from 'i18next';

import type { InvoiceProfile } from '@/api/generated/model';
import { updateInvoiceProfileBody } from '@/api/generated/zod/customers';
import { compactId, findIdFaults } from '@/lib/company-ids';
import { formSchema } from '@/ui/form/form-schema';
import { requiredField, textField, versionField } from '@/ui/form/schemas';

const toId = (typed: string, country: string) =>
  (country === 'CZ' ? compactId(typed) : typed) || null;

export const profileSchema = formSchema(updateInvoiceProfileBody, {
  name: textField,
  ic: textField,
  dic: textField,
  street: requiredField(),
  zip: requiredField(),
  city: requiredField(),
  country: requiredField(),
  version: versionField,
})
  .superRefine(({ ic, dic, country }, context) => {
    for (const { field, code } of findIdFaults({ country, ic: compactId(ic), dic: compactId(dic) }))
      context.addIssue({ code: 'custom', path: [field], message: t(`app.product.cause.${code}`) });
  })
  .transform((profile) => ({
    ...profile,
    ic: toId(profile.ic, profile.country),
    dic: toId(profile.dic, profile.country),
  }));

export const profileValues = (profile: InvoiceProfile) => ({
  name: profile.name,
  ic: profile.ic ?? '',
  dic: profile.dic ?? '',
  street: profile.street,
  zip: profile.zip,
  city: profile.city,
  country: profile.country,
  version: profile.version,
});
