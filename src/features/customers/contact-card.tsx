import { SimpleGrid } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import {
  getGetCustomerQueryOptions,
  useUpdateCustomerAccount,
  useUpdateCustomerProfile,
} from '@/api/generated/customers';
import type { Customer, LanguageCode } from '@/api/generated/model';
import {
  updateCustomerAccountBody,
  updateCustomerProfileBody,
} from '@/api/generated/zod/customers';
import { reread } from '@/api/prefetch';
import { says, type TextKey } from '@/i18n/texts';
import { toEmail } from '@/lib/pasted';
import { hasName } from '@/lib/people';
import { toPhoneNumber } from '@/lib/phones';
import { optionsOf } from '@/ui/controls/select';
import { toastSuccess } from '@/ui/feedback/toast';
import { markFieldSaved } from '@/ui/form/baseline';
import { CardForm } from '@/ui/form/card-form';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { PartSaved } from '@/ui/form/form';
import { formSchema } from '@/ui/form/form-schema';
import { emailField, textField, versionField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';
import { SectionCard } from '@/ui/layout/section-card';

const LANGUAGE_LABELS = {
  cs: 'admin.customers.czech',
  en: 'admin.customers.english',
} satisfies Record<LanguageCode, TextKey>;

const TIDY: Partial<Record<string, (typed: string) => string | undefined>> = {
  phone: toPhoneNumber,
  email: (typed) => toEmail(typed).toLowerCase(),
};

const PROFILE_FIELDS = ['firstname', 'lastname', 'phone', 'language', 'marketingConsent'] as const;

/** The saved phone number always passes, so that it cannot block an edit of another field. */
const contactSchema = (savedPhone: string) =>
  formSchema(updateCustomerProfileBody, {
    firstname: textField,
    lastname: textField,
    phone: textField
      .refine(
        (phone) => !phone || phone === savedPhone || toPhoneNumber(phone),
        says('app.product.cause.phone_format'),
      )
      .transform((phone) => toPhoneNumber(phone) ?? phone),
    language: z
      .string()
      .transform((code) => updateCustomerProfileBody.shape.language.safeParse(code).data),
    marketingConsent: z.boolean(),
    version: versionField,
  }).extend(formSchema(updateCustomerAccountBody, { email: emailField }).shape);

const contactOf = (customer: Customer) => ({
  firstname: customer.firstname ?? '',
  lastname: customer.lastname ?? '',
  email: customer.email,
  phone: customer.phone ?? '',
  language: customer.language ?? '',
  marketingConsent: customer.marketingConsent ?? false,
  version: customer.version,
});

export function ContactCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const { id } = customer;
  const updateProfile = useUpdateCustomerProfile();
  const updateAccount = useUpdateCustomerAccount();
  const values = contactOf(customer);
  const schema = contactSchema(values.phone).refine((typed) => hasName(typed) || !hasName(values), {
    ...says('app.product.cause.name_missing'),
    path: ['lastname'],
  });
  const form = useSchemaForm(schema, values);

  // Offer only fields that the server sends. It would silently drop any other on save.
  const isKept = (name: keyof Customer) => customer[name] !== undefined;
  const textFields = [
    { name: 'firstname' as const, label: t('admin.customers.firstname') },
    { name: 'lastname' as const, label: t('admin.customers.lastname') },
    { name: 'email' as const, label: t('app.global.email'), hint: t('admin.customers.email_hint') },
    { name: 'phone' as const, label: t('app.global.phone') },
  ].filter(({ name }) => name !== 'phone' || isKept(name));
  const language = {
    name: 'language' as const,
    label: t('admin.shell.language'),
    options: [
      ...(values.language ? [] : [{ value: '', label: t('app.global.choose') }]),
      ...optionsOf(LANGUAGE_LABELS),
    ],
  };
  const shared = useSharedEdit(form, {
    values,
    fields: [...textFields.map((field) => ({ ...field, tidy: TIDY[field.name] })), language],
    reread: async (queryClient) =>
      contactOf(await reread(queryClient, getGetCustomerQueryOptions(id))),
  });

  // The email has its own call. It goes first, so that nothing is saved if the address is taken.
  async function save({
    email,
    phone,
    language,
    marketingConsent,
    ...alwaysKept
  }: z.output<typeof schema>) {
    const profile = {
      ...alwaysKept,
      ...(isKept('phone') && { phone }),
      ...(isKept('language') && { language }),
      ...(isKept('marketingConsent') && { marketingConsent }),
    };
    const isChanged = (name: keyof typeof values) => form.getFieldState(name).isDirty;
    const isProfileChanged = PROFILE_FIELDS.some(isChanged);
    if (isChanged('email')) {
      const typed = form.getValues('email');
      await updateAccount.mutateAsync({ id, data: { email, version: profile.version } });
      if (!isProfileChanged) return undefined;
      markFieldSaved(form, 'email', typed);
      return new PartSaved(t('app.global.saved_fields', { fields: t('app.global.email') }));
    }
    return isProfileChanged && updateProfile.mutateAsync({ id, data: profile });
  }

  return (
    <SectionCard title={t('admin.customers.tab.contact')}>
      <CardForm
        form={form}
        sharedEdit={shared}
        onSubmit={save}
        onSaved={() => toastSuccess(t('admin.customers.contact_saved'))}
      >
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          {textFields.map((field) => (
            <TextField key={field.name} control={form.control} {...field} />
          ))}
          {isKept('language') && <SelectField control={form.control} {...language} />}
        </SimpleGrid>
        {isKept('marketingConsent') && (
          <SwitchField
            control={form.control}
            name="marketingConsent"
            label={t('admin.customers.consent')}
          />
        )}
      </CardForm>
    </SectionCard>
  );
}
