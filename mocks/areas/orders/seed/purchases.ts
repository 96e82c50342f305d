import type { Faker } from '@faker-js/faker';

import type { OrderType, PaymentMethod } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';

import type { Collections, Records } from '../../../engine/records';
import { pricesOf } from '../../pricing/prices';
import { AWKWARD, DEMO_DAYS } from '../../projects/seed/projects';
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
];

function daysBetweenPurchases(faker: Faker, { billingPeriod }: Records['products']) {
  if (billingPeriod) return billingPeriod === 'year' ? 365 : 30.4;
  return faker.number.int({ min: 45, max: 200 });
}

/** Each project buys one product again and again, from the end of its demo until now. */
export function planPurchases(
  faker: Faker,
  now: Date,
  { projects, products, prices }: Pick<Collections, 'projects' | 'products' | 'prices'>,
  partiesTo: (project: Records['projects']) => Parties | undefined,
): Purchase[] {
  const forSale = products.filter(({ id }) => pricesOf(prices, id).some(({ price }) => price));

  const purchases: Purchase[] = [];
  for (const project of projects) {
    const offer = forSale.filter(({ projectType }) => projectType === project.type);
    const chosen = offer.length > 0 ? faker.helpers.arrayElement(offer) : undefined;
    // This project gets the smallest package, which is the first.
    const product = project.id === AWKWARD.outOfCredit ? offer[0] : chosen;
    const method = faker.datatype.boolean(0.55) ? 'transfer' : 'card';
    const type = product?.productType ?? 'custom';
    // A project with no payer buys nothing, but still draws random numbers, to keep the seed stable.
    const parties = partiesTo(project);

    for (const { projectId, daysAgo, status } of AWKWARD_PURCHASES) {
      const time = now.getTime() - daysAgo * DAY_MS;
      if (parties && projectId === project.id)
        purchases.push({ parties, product, method: 'transfer', type, time, status });
    }

    let time = Date.parse(project.created) + DEMO_DAYS * DAY_MS;
    while (time < now.getTime()) {
      if (parties) purchases.push({ parties, product, method, type, time });
      if (product?.productType === 'plan' && faker.datatype.boolean(0.06)) {
        if (parties)
          purchases.push({ parties, method, type: 'request', time: time - 0.1 * DAY_MS });
      }
      time += (product ? daysBetweenPurchases(faker, product) : 365) * DAY_MS;
    }
  }
  return purchases;
}
