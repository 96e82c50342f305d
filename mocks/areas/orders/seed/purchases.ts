import type { Faker } from '@faker-js/faker';

import type { OrderType, PaymentMethod } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';

import type { Collections, Records } from '../../../engine/records';
import { pricesOf } from '../../pricing/prices';
import { AWKWARD, DEMO_DAYS, LOYAL_PROJECTS, staysAfterDemo } from '../../projects/seed/projects';
import { requestPriceOf } from '../../statistics/traffic/demand';
import type { Parties } from '../ordering';

/** What was bought and when. The seed turns each purchase into an order. */
export interface Purchase {
  parties: Parties;
  time: number;
  type: OrderType;
  method: PaymentMethod;
  product?: Records['products'];
  /** Random if omitted. */
  status?: string;
}

/** Recent orders with fixed statuses, for the edge-case projects. */
const AWKWARD_PURCHASES = [
  { projectId: AWKWARD.accents, daysAgo: 0.4, status: 'waiting-payment' },
  { projectId: AWKWARD.longName, daysAgo: 0.9, status: 'waiting-payment' },
  { projectId: AWKWARD.leadingZeros, daysAgo: 3.2, status: 'waiting-payment' },
  { projectId: AWKWARD.reverseCharge, daysAgo: 4.1, status: 'waiting-payment' },
  { projectId: AWKWARD.formula, daysAgo: 24, status: 'waiting-payment' },
  { projectId: AWKWARD.markup, daysAgo: 1.6, status: 'new' },
  { projectId: AWKWARD.overLimit, daysAgo: 5.5, status: 'chargeback' },
  { projectId: LOYAL_PROJECTS, daysAgo: 6.5, status: 'done' },
];

/** Places in the offer: the smallest product, or the smallest yearly plan, whose renewal is then overdue. */
const AWKWARD_CHOICES = { [AWKWARD.outOfCredit]: 0, [AWKWARD.overLimit]: 0, [AWKWARD.formula]: 1 };

/** About a day's requests, in those of a busy hour. */
const BUSY_HOURS = 11.5;

/** Credits are bought about when the last ones run out. */
function daysBetweenPurchases(
  faker: Faker,
  product: Records['products'],
  project: Records['projects'],
) {
  const { billingPeriod, credits } = product;
  if (billingPeriod) return billingPeriod === 'year' ? 365 : 30.4;
  if (!credits || project.id === AWKWARD.outOfCredit)
    return faker.number.int({ min: 45, max: 110 });
  const dailyUse = (project.peakRequests * BUSY_HOURS * requestPriceOf(project)) / 1000;
  return Math.max(20, Math.min(credits / dailyUse, faker.number.int({ min: 90, max: 300 })));
}

/** The chance of each at a renewal. */
const CHANCES = { upgrade: 0.05, downgrade: 0.02, leavingMonthly: 0.04, leavingOther: 0.08 };

/** Now and then a plan is changed for the next larger or smaller one. */
function renewalOf(faker: Faker, product: Records['products'], offer: Records['products'][]) {
  const tiers = offer.filter(({ billingPeriod }) => billingPeriod === product.billingPeriod);
  const luck = faker.number.float();
  const step = luck < CHANCES.upgrade ? 1 : luck > 1 - CHANCES.downgrade ? -1 : 0;
  return tiers[tiers.indexOf(product) + step] ?? product;
}

/** Each project buys again and again, from the end of its demo until it leaves. */
export function planPurchases(
  faker: Faker,
  now: Date,
  { projects, products, prices }: Pick<Collections, 'projects' | 'products' | 'prices'>,
  partiesTo: (project: Records['projects']) => Parties | undefined,
): Purchase[] {
  const forSale = products.filter(
    ({ id, state }) => state !== 'retired' && pricesOf(prices, id).some(({ price }) => price),
  );

  const purchases: Purchase[] = [];
  for (const project of projects) {
    const offer = forSale.filter(({ projectType }) => projectType === project.type);
    const chosen = offer.length > 0 ? faker.helpers.arrayElement(offer) : undefined;
    let product = offer[AWKWARD_CHOICES[project.id] ?? -1] ?? chosen;
    const method = faker.datatype.boolean(0.55) ? 'transfer' : 'card';
    const type = product?.productType ?? 'custom';
    const parties = partiesTo(project);
    if (!parties || !staysAfterDemo(project)) continue;

    for (const { projectId, daysAgo, status } of AWKWARD_PURCHASES) {
      const time = now.getTime() - daysAgo * DAY_MS;
      if (projectId === project.id)
        purchases.push({ parties, product, method: 'transfer', type, time, status });
    }

    // A transfer takes days, so it is ordered before the demo ends.
    let time = Date.parse(project.created) + (DEMO_DAYS - (method === 'card' ? 0 : 4)) * DAY_MS;
    while (time < now.getTime()) {
      purchases.push({ parties, product, method, type, time });
      if (product?.productType === 'plan' && faker.datatype.boolean(0.04))
        purchases.push({ parties, method, type: 'request', time: time - 0.1 * DAY_MS });
      time += (product ? daysBetweenPurchases(faker, product, project) : 365) * DAY_MS;

      if (!product || project.id <= LOYAL_PROJECTS) continue;
      const isMonthly = product.billingPeriod === 'month';
      if (faker.datatype.boolean(isMonthly ? CHANCES.leavingMonthly : CHANCES.leavingOther)) break;
      product = renewalOf(faker, product, offer);
    }
  }
  return purchases;
}
