import { t } from 'i18next';
import * as z from 'zod/mini';

import type { InvoiceProfile } from '@/api/generated/model';
import { compactId, findIdFaults } from '@/lib/company-ids';
import { requiredField } from '@/ui/form/schemas';

const text = z.string().check(z.trim());

const toId = (typed: string, country: string) =>
  (country === 'CZ' ? compactId(typed) : typed) || null;

export const profileSchema = z.pipe(
  z
    .object({
      name: requiredField(),
      ic: text,
      dic: text,
      street: requiredField(),
      zip: requiredField(),
      city: requiredField(),
      country: requiredField(),
    })
    .check(({ value: { ic, dic, country }, issues }) => {
      for (const { field, code } of findIdFaults({
        country,
        ic: compactId(ic),
        dic: compactId(dic),
      })) {
        issues.push({
          code: 'custom',
          input: field,
          path: [field],
          message: t(`app.product.cause.${code}`),
        });
      }
    }),
  z.transform((profile) => ({
    ...profile,
    ic: toId(profile.ic, profile.country),
    dic: toId(profile.dic, profile.country),
  })),
);

export const profileValues = ({ name, ic, dic, street, zip, city, country }: InvoiceProfile) => ({
  name,
  ic: ic ?? '',
  dic: dic ?? '',
  street,
  zip,
  city,
  country,
});
