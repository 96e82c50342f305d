import type { RenewalState, YearlyPlan } from '@/api/generated/model';
import { DAY_MS, dayOf, startOfDay } from '@/lib/dates';
import { isOpen } from '@/lib/orders';
import { endOf, hasLength } from '@/lib/tariffs';

import { conflict, notFound } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getIssueRenewalProformaMockHandler,
  getListYearlyPlansMockHandler,
} from '../../../generated/queues/queues.msw';
import { issueProforma, itemOf } from '../../orders/ordering';
import { priceListOf } from '../../pricing/prices';
import { ordersOf, ownerOf, referTo, tariffsOf } from '../../projects/relations';

/** A plan that ended this long ago without a proforma no longer renews. */
const LAPSE_DAYS = 30;
/** Time that was given holds a renewal back until this long before it ends. */
const NOTICE_DAYS = 30;

const isYearly = (store: Store, { productId }: Records['tariffs']) =>
  store.find('products', productId)?.billingPeriod === 'year';

/** The state is derived from the project's tariffs and orders, so paying or canceling changes it. */
function toYearlyPlan(
  store: Store,
  tariff: Records['tariffs'],
  startOfToday: number,
): YearlyPlan | undefined {
  const product = store.find('products', tariff.productId);
  const { validTo } = tariff;
  if (product?.billingPeriod !== 'year' || !validTo || !hasLength(tariff)) return undefined;

  const project = store.get('projects', tariff.projectId);
  const later = tariffsOf(store, project.id).filter(
    (other) => !other.isDemo && hasLength(other) && endOf(other) > endOf(tariff),
  );
  // A later yearly plan has a row of its own, which takes over the renewal.
  const next = later.find((other) => Boolean(other.orderId) || isYearly(store, other));
  const coveredUntil = Math.max(endOf(tariff), ...later.map(endOf));
  const order = ordersOf(store, project.id).findLast((candidate) =>
    next ? candidate.id === next.orderId : isOpen(candidate) && candidate.type === 'plan',
  );
  const hasLapsed = coveredUntil + LAPSE_DAYS * DAY_MS < startOfToday;

  function stateOf(): RenewalState {
    if (next) return 'renewed';
    if (order)
      return order.dueAt && Date.parse(order.dueAt) < startOfToday ? 'overdue' : 'proforma-issued';
    if (tariff.endedAt === validTo) return 'not-renewing';
    if (later.length > 0 && coveredUntil - NOTICE_DAYS * DAY_MS > startOfToday) return 'renewed';
    return project.automaticRenewal && !project.archivedAt && !hasLapsed
      ? 'upcoming'
      : 'not-renewing';
  }

  const { currency, find } = priceListOf(store, project);
  return {
    id: tariff.id,
    project: referTo(project),
    customer: ownerOf(store, project),
    productName: product.name,
    productNameCs: product.nameCs,
    validTo,
    price: find(product.id)?.price,
    currencyCode: currency.currencyCode,
    currencySign: currency.currencySign,
    currencySignIsBefore: currency.currencySignIsBefore,
    state: stateOf(),
    order: order && { id: order.id, number: order.number },
  };
}

/** In reverse order, because `listRows` puts the last row first. */
function plansOn(store: Store, startOfToday: number) {
  const yearly = new Set(
    store.all('products').flatMap(({ id, billingPeriod }) => (billingPeriod === 'year' ? id : [])),
  );
  const isSettled = ({ state }: YearlyPlan) => Number(state === 'renewed');
  const tariffs = store.all('tariffs').filter(({ productId }) => yearly.has(productId));
  return presentRows(tariffs, (tariff) => toYearlyPlan(store, tariff, startOfToday))
    .filter((plan) => plan !== undefined)
    .sort((a, b) => isSettled(b) - isSettled(a) || (a.validTo < b.validTo ? 1 : -1));
}

export function yearlyPlanHandlers(call: Call) {
  const { store, id, now } = call;
  const startOfToday = startOfDay(dayOf(now)).getTime();
  return [
    getListYearlyPlansMockHandler(() => listRows(call, plansOn(store, startOfToday))),

    getIssueRenewalProformaMockHandler(() => {
      const tariff = store.get('tariffs', id);
      const plan = toYearlyPlan(store, tariff, startOfToday);
      if (!plan) throw notFound(`Tariff ${id} is not a yearly plan.`);
      if (plan.state !== 'upcoming')
        throw conflict('renewal_not_upcoming', `The renewal is ${plan.state}.`);
      const project = store.get('projects', tariff.projectId);
      if (plan.price === undefined)
        throw conflict('not_for_sale', "The plan has no price at the project's level.");
      const item = itemOf(store.get('products', tariff.productId), plan.price);
      issueProforma(call, {
        project,
        type: 'plan',
        items: [item],
        ...priceListOf(store, project).currency,
      });
    }),
  ];
}
