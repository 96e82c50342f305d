import * as z from 'zod';

import type { Offer, SaleItem } from '@/api/generated/model';
import { createOrderBody } from '@/api/generated/zod/orders';
import { says } from '@/i18n/texts';
import { linePrice } from '@/lib/sales';
import { formSchema } from '@/ui/form/form-schema';
import {
  idField,
  lastDayField,
  optionalField,
  percentField,
  textField,
  wholeNumberField,
} from '@/ui/form/schemas';

const { items, discount } = createOrderBody.shape;

/** The fields that the total depends on. */
export const pricingSchema = ({ products }: Offer) =>
  formSchema(discount.unwrap().partial(), { percent: optionalField(percentField) }).extend({
    items: z.array(
      formSchema(items.element, {
        productId: idField().refine(
          (id) => products.some((product) => product.id === id),
          says('app.product.cause.not_offered'),
        ),
        quantity: wholeNumberField,
      }),
    ),
  });

export const saleSchema = (offer: Offer) =>
  formSchema(createOrderBody, { dueAt: lastDayField, sendsProforma: z.boolean() })
    .extend(pricingSchema(offer).shape)
    .extend(formSchema(discount.unwrap().partial(), { reason: optionalField(textField) }).shape)
    .refine(({ percent, reason }) => !percent || reason, {
      ...says('app.global.field.required'),
      path: ['reason'],
    });

export const linePricesOf = ({ products }: Offer, sale: { items: SaleItem[]; percent?: number }) =>
  sale.items.map(({ productId, quantity }) =>
    linePrice(products.find(({ id }) => id === productId)?.price ?? 0, quantity, sale.percent),
  );
