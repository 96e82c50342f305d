import { Box, Flex, Grid } from '@chakra-ui/react';
import { useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import type { Offer } from '@/api/generated/model';
import { useCreateOrder } from '@/api/generated/orders';
import { createOrderBodyItemsMax } from '@/api/generated/zod/orders';
import { useCreation } from '@/components/actions/use-creation';
import { productName } from '@/components/product-labels';
import { shiftDay, today } from '@/lib/dates';
import { formatMoney, sumMoney } from '@/lib/money';
import { DAYS_TO_PAY } from '@/lib/orders';
import { totalWithVat } from '@/lib/sales';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { DateField } from '@/ui/form/date-fields';
import { FieldRows } from '@/ui/form/field-rows';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { OrderTotals } from '../order-totals';
import { linePricesOf, pricingSchema, saleSchema } from './sale-schema';

interface SaleFormProps {
  offer: Offer;
  /** Undefined until the offer is that of a chosen project. */
  projectId: number | undefined;
  productId: number | undefined;
}

export function SaleForm({ offer, projectId, productId }: SaleFormProps) {
  const { t } = useTranslation();
  const create = useCreateOrder();
  const [dueAt] = useState(() => shiftDay(today(), { days: DAYS_TO_PAY }));
  const form = useSchemaForm(saleSchema(offer), {
    items: [{ productId: String(productId ?? offer.suggestedProductId ?? ''), quantity: '1' }],
    percent: '',
    reason: '',
    dueAt,
    sendsProforma: true,
  });
  const { control } = form;
  const items = useFieldArray({ control, name: 'items' });
  const typed = useWatch({ control });
  const priced = pricingSchema(offer).safeParse(typed).data;
  const prices = priced && linePricesOf(offer, priced);
  const options = offer.products.map((product) => ({
    value: String(product.id),
    label: `${productName(product)} · ${formatMoney(product.price, offer)}`,
  }));

  const creation = useCreation(
    'order',
    t('admin.sales.created'),
    ({ percent, reason = '', ...sale }: ReturnType<ReturnType<typeof saleSchema>['parse']>) =>
      create.mutateAsync({
        data: {
          ...sale,
          projectId: projectId ?? 0,
          discount: percent ? { percent, reason } : undefined,
          priceWithVat: totalWithVat(linePricesOf(offer, { ...sale, percent }), offer.vatRate),
        },
      }),
  );

  return (
    <Form form={form} {...creation} locksInput gap="4" p="4">
      <FieldRows
        rows={items}
        addLabel={t('admin.sales.add_item')}
        most={createOrderBodyItemsMax}
        onAdd={() => items.append({ productId: '', quantity: '1' })}
      >
        {(index) => (
          <>
            <SelectField
              control={control}
              name={`items.${index}.productId`}
              label={t('admin.orders.product')}
              options={[{ value: '', label: t('app.global.choose') }, ...options]}
            />
            <TextField
              control={control}
              name={`items.${index}.quantity`}
              label={t('admin.orders.quantity')}
              inputMode="numeric"
            />
          </>
        )}
      </FieldRows>
      <Grid templateColumns={{ sm: '10rem 1fr' }} gap="4">
        <TextField
          control={control}
          name="percent"
          label={t('admin.sales.discount')}
          inputMode="decimal"
        />
        <TextField control={control} name="reason" label={t('admin.sales.discount_reason')} />
        <DateField control={control} name="dueAt" label={t('admin.orders.due')} min={today()} />
      </Grid>
      <SwitchField control={control} name="sendsProforma" label={t('admin.sales.sends_proforma')} />
      <Box mx="-4" aria-live="polite">
        <OrderTotals
          net={prices && sumMoney(prices)}
          gross={prices && totalWithVat(prices, offer.vatRate)}
          isReverseCharge={offer.vatRate === 0}
          currency={offer}
        />
      </Box>
      <FormError warning={projectId ? undefined : t('admin.sales.pick_project')} />
      <Flex justify="end">
        <SubmitButton disabled={!projectId}>{t('admin.sales.create')}</SubmitButton>
      </Flex>
    </Form>
  );
}
