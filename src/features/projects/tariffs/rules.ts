import type { Project, ProjectProduct } from '@/api/generated/model';

export const isDemo = (tariff: ProjectProduct, productName = tariff.productName) =>
  tariff.isDemo || /demo_(web|api)$/.test(productName ?? '');

/** A tariff that nobody paid for has no order to show. */
export const orderOf = (tariff: ProjectProduct, { internal }: Project) =>
  internal || tariff.isFree || tariff.isManuallyAssigned ? undefined : tariff.orderId;
