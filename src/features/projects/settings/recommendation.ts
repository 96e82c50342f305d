import type { PlanComparison, PlanOffer, UsagePeriod } from '@/api/generated/model';
import { subtractMoney, sumMoney } from '@/lib/money';
import { COMPARED_PERIODS } from '@/lib/tariffs';

export interface PricedPlan {
  id: number;
  name: string;
  nameCs?: string;
  fees: number;
  overlimit: number;
  total: number;
}

export type Recommendation =
  | { verdict: 'no_data' }
  | {
      verdict: 'keep' | 'choose' | 'switch';
      cheapest: PricedPlan;
      saving: number;
      plans: PricedPlan[];
    };

/** A period is a month, so a yearly fee counts as one twelfth. */
function price(plan: PlanOffer, periods: UsagePeriod[]): PricedPlan | undefined {
  const charges = periods.flatMap(({ used }) =>
    Object.entries(used ?? {}).map(([service, count]) => {
      const excess = count - (plan.limits?.[service] ?? 0);
      return excess > 0 ? excess * (plan.overlimitPrices?.[service] ?? NaN) : 0;
    }),
  );
  // Skip a plan with no over-limit price, since it would have refused requests.
  if (charges.some(Number.isNaN)) return undefined;
  const fees = sumMoney([(plan.price * periods.length) / (plan.billingPeriod === 'year' ? 12 : 1)]);
  const overlimit = sumMoney(charges);
  return {
    id: plan.productId,
    name: plan.name,
    nameCs: plan.nameCs,
    fees,
    overlimit,
    total: sumMoney([fees, overlimit]),
  };
}

/** Prices the last periods under each plan, the cheapest first. A tie keeps the current plan. */
export function recommend({
  periods,
  plans: offers,
  currentProductId,
}: PlanComparison): Recommendation {
  const compared = (periods ?? []).slice(-COMPARED_PERIODS);
  const plans = (offers ?? [])
    .flatMap((offer) => price(offer, compared) ?? [])
    .sort((a, b) => a.total - b.total);
  const [cheapest] = plans;
  if (!cheapest || compared.length < COMPARED_PERIODS) return { verdict: 'no_data' };

  const current = plans.find(({ id }) => id === currentProductId);
  if (!current) return { verdict: 'choose', cheapest, saving: 0, plans };
  const saving = subtractMoney(current.total, cheapest.total);
  return saving > 0
    ? { verdict: 'switch', cheapest, saving, plans }
    : { verdict: 'keep', cheapest: current, saving, plans };
}
