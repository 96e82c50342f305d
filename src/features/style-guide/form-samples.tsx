import { SimpleGrid } from '@chakra-ui/react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import { CURRENCY_LABELS, SERVICE_LABELS } from '@/components/product-labels';
import { sleep } from '@/lib/browser';
import { optionsOf } from '@/ui/controls/select';
import { CardForm } from '@/ui/form/card-form';
import { CheckGroupField } from '@/ui/form/check-group-field';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { DateField } from '@/ui/form/date-fields';
import { NewPasswordField } from '@/ui/form/password-field';
import { amountField, dayField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { pretend, Sample } from './sample';

const schema = z.object({
  email: z.email(),
  amount: amountField,
  fixed: z.string(),
  day: dayField,
  currency: z.string(),
  password: z.string(),
  note: z.string(),
  services: z.string(),
  isOn: z.boolean(),
});

export function FormSamples() {
  const { t } = useTranslation();
  const form = useSchemaForm(schema, {
    email: 'jana@firma',
    amount: '1 234,50',
    fixed: 'web_pro',
    day: '2026-07-15',
    currency: 'CZK',
    password: 'Heslo1',
    note: '',
    services: 'address',
    isOn: true,
  });
  const { control, trigger } = form;
  // The first field shows what an error looks like.
  useEffect(() => void trigger('email'), [trigger]);

  return (
    <Sample name="CardForm, FormField" isFlush>
      <CardForm form={form} guardsInput={false} onSubmit={() => sleep(600)} onSaved={pretend}>
        <SimpleGrid columns={{ base: 1, md: 3 }} gap="4">
          <TextField control={control} name="email" label={t('app.global.email')} />
          <TextField
            control={control}
            name="amount"
            label={t('admin.orders.amount')}
            hint={t('admin.style_guide.hint')}
          />
          <TextField
            control={control}
            name="fixed"
            label={t('admin.style_guide.disabled')}
            isFixed
          />
          <DateField control={control} name="day" label={t('admin.dashboard.day')} />
          <SelectField
            control={control}
            name="currency"
            label={t('admin.orders.currency')}
            options={optionsOf(CURRENCY_LABELS)}
          />
          <NewPasswordField
            control={control}
            name="password"
            label={t('admin.customers.new_password')}
          />
          <TextareaField control={control} name="note" label={t('admin.orders.note')} />
          <CheckGroupField
            control={control}
            name="services"
            label={t('admin.requests.service')}
            options={optionsOf(SERVICE_LABELS)}
            columns={2}
          />
          <SwitchField
            control={control}
            name="isOn"
            label={t('admin.settings.internal')}
            hint={t('admin.style_guide.hint')}
          />
        </SimpleGrid>
      </CardForm>
    </Sample>
  );
}
