import type { Project, ProjectProduct } from '@/api/generated/model';

const startOf = ({ validFrom }: ProjectProduct) => (validFrom ? Date.parse(validFrom) : -Infinity);
const endOf = ({ validTo }: ProjectProduct) => (validTo ? Date.parse(validTo) : Infinity);

export const isDemo = (tariff: ProjectProduct, productName = tariff.productName) =>
  tariff.isDemo || /demo_(web|api)$/.test(productName ?? '');

export const hasEnded = (tariff: ProjectProduct, now: Date) => endOf(tariff) <= now.getTime();

export const isRunning = (tariff: ProjectProduct, now: Date) =>
  startOf(tariff) <= now.getTime() && !hasEnded(tariff, now);

/** Skips tariffs that were ended before they began. */
const byEnd = (tariffs: ProjectProduct[] | null) =>
  (tariffs ?? [])
    .filter((tariff) => startOf(tariff) < endOf(tariff))
    .sort((a, b) => endOf(a) - endOf(b) || (a.id ?? 0) - (b.id ?? 0));

export const lastTariff = (tariffs: ProjectProduct[]) => byEnd(tariffs).at(-1);

/** The running tariff that was added last, or else the one that ends last. */
export const currentTariff = (tariffs: ProjectProduct[], now: Date) =>
  tariffs?.findLast((tariff) => isRunning(tariff, now)) ?? lastTariff(tariffs);

/** The last tariff of the current unbroken run of tariffs, or of the latest past run. */
export function endingTariff(tariffs: ProjectProduct[], now: Date) {
  const sorted = byEnd(tariffs);
  let ending = sorted.findLast((tariff) => startOf(tariff) <= now.getTime());
  for (const tariff of sorted) {
    if (ending && startOf(tariff) <= endOf(ending) && endOf(tariff) > endOf(ending))
      ending = tariff;
  }
  return ending;
}

/** The first tariff that is still to begin. */
export const nextTariff = (tariffs: ProjectProduct[], now: Date) =>
  byEnd(tariffs)
    .filter((tariff) => startOf(tariff) > now.getTime())
    .sort((a, b) => startOf(a) - startOf(b))[0];

/** A tariff that nobody paid for has no order to show. */
export const orderOf = (tariff: ProjectProduct, { internal }: Project) =>
  internal || tariff.isFree || tariff.isManuallyAssigned ? undefined : tariff.orderId;
