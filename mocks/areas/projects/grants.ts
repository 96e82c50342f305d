import type { Order } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';

import type { Records } from '../../engine/records';

export function addMonths(instant: string, months: number) {
  const date = new Date(instant);
  const dayOfMonth = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  // 31 January plus a month has run over into March.
  if (date.getUTCDate() !== dayOfMonth) date.setUTCDate(0);
  return date.toISOString();
}

export const addDays = (instant: string, days: number) =>
  new Date(Date.parse(instant) + days * DAY_MS).toISOString();

/** The products that a paid order gives its project. */
export function grantsOf(order: Order, products: readonly Records['products'][]) {
  const { project, paidAt } = order;
  if (!project || !paidAt || order.status !== 'done') return [];
  return order.lines
    .map(({ productId, quantity = 1 }) => {
      const product = products.find(({ id }) => id === productId);
      return product && { product, quantity, paidAt, projectId: project.id, orderId: order.id };
    })
    .filter((grant) => grant !== undefined);
}

type Grant = ReturnType<typeof grantsOf>[number];

/** A plan starts where the project's paid time ends, so paying early loses nothing. */
export function tariffFor(
  id: number,
  { product, quantity, paidAt, projectId, orderId }: Grant,
  paidUntil: string | null | undefined,
): Records['tariffs'] {
  const isPlan = product.productType === 'plan';
  const validFrom = isPlan && paidUntil && paidUntil > paidAt ? paidUntil : paidAt;
  return {
    id,
    productId: product.id,
    projectId,
    orderId,
    validFrom,
    validTo: isPlan
      ? addMonths(validFrom, quantity * (product.billingPeriod === 'year' ? 12 : 1))
      : addDays(validFrom, product.validityDays ?? 365),
    isDemo: false,
    isFree: false,
    isManuallyAssigned: false,
  };
}

/** The credits that come with a tariff. */
export const packageOf = (
  id: number,
  { id: tariffId, projectId, productId, orderId, validFrom, validTo }: Records['tariffs'],
  credits: number,
): Records['creditPackages'] => ({
  id,
  tariffId,
  projectId,
  productId,
  orderId: orderId ?? undefined,
  credits,
  validFrom: validFrom ?? new Date(0).toISOString(),
  validTo,
});
