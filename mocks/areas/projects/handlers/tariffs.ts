import { assignProductBody, prolongDemoBody, updateTariffBody } from '@/api/generated/zod/projects';
import { DAY_MS, dayOf } from '@/lib/dates';
import { COMPARED_PERIODS } from '@/lib/tariffs';

import { conflict, invalid, notFound } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import type { Records } from '../../../engine/records';
import {
  getAssignProductMockHandler,
  getEndTariffMockHandler,
  getGetPlanComparisonMockHandler,
  getGetProjectLimitsMockHandler,
  getListProjectOverlimitPricesMockHandler,
  getListProjectSubscriptionsMockHandler,
  getListProjectUsageMockHandler,
  getProlongDemoMockHandler,
  getUpdateTariffMockHandler,
} from '../../../generated/projects/projects.msw';
import { priceListOf } from '../../pricing/prices';
import { keepPastTraffic } from '../../statistics/traffic/terms';
import { packageOf } from '../grants';
import { currentUsageOf, overlimitPricesOf, periodsOf, planOf, usageIn } from '../plans';
import { tariffsOf } from '../relations';
import { endTariff, setDates } from '../tariff-dates';

type Tariff = Records['tariffs'];

/** How far in the past a start may be: the console sends whole minutes, and its clock may lag. */
const CLOCK_TOLERANCE_MS = 5 * 60_000;

/** Timestamps are stored as ISO strings in UTC, so they compare as text. */
const stored = (instant: string) => new Date(instant).toISOString();

function requireOrder({ validFrom, validTo }: Pick<Tariff, 'validFrom' | 'validTo'>) {
  if (validFrom && validTo && validTo <= validFrom) {
    throw invalid({
      field: 'validTo',
      code: 'ends_before_start',
      message: 'must be after validFrom',
    });
  }
}

function comparePlans({ store, id, now }: Call) {
  const project = store.get('projects', id);
  const { currency, find } = priceListOf(store, project);
  const currentProductId = planOf(store, project, now)?.product.id;
  const wholeMonths = tariffsOf(store, id)
    .filter(({ isDemo }) => !isDemo)
    .flatMap((tariff) => periodsOf(tariff, now))
    // A period that was cut short would make every plan look cheap.
    .filter(
      ({ from, to }) => to <= now.toISOString() && Date.parse(to) - Date.parse(from) >= 28 * DAY_MS,
    )
    .sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
  return {
    periods: wholeMonths
      .slice(-COMPARED_PERIODS)
      .map((period) => ({ ...period, used: usageIn(store, project, period, now) })),
    plans: store
      .all('products')
      .filter((product) => product.state !== 'retired' || product.id === currentProductId)
      .flatMap(({ id: productId, name, nameCs, billingPeriod, limits }) => {
        const { price, overlimitPrices = {} } = find(productId) ?? {};
        return billingPeriod && limits && price !== undefined
          ? { productId, name, nameCs, billingPeriod, limits, price, overlimitPrices }
          : [];
      }),
    currentProductId,
    currencySign: currency.currencySign,
    currencySignIsBefore: currency.currencySignIsBefore,
  };
}

export function tariffHandlers(call: Call) {
  const { store, id, now } = call;
  const project = () => store.get('projects', id);

  return [
    getListProjectSubscriptionsMockHandler(() => {
      const plan = planOf(store, project(), now);
      if (!plan) return [];
      const { product, period, validFrom, validTo } = plan;
      const { currency, find } = priceListOf(store, project());
      return [
        {
          planName: product.name,
          planNameCs: product.nameCs,
          validFrom,
          validTo,
          currentPeriodValidFrom: period.from,
          currentPeriodValidTo: period.to,
          price: find(product.id)?.price,
          ...currency,
          billingPeriod: product.billingPeriod,
          automaticRenewal: project().automaticRenewal,
        },
      ];
    }),

    getGetProjectLimitsMockHandler(() => planOf(store, project(), now)?.product.limits ?? {}),

    getListProjectOverlimitPricesMockHandler(() => overlimitPricesOf(store, project(), now)),

    getListProjectUsageMockHandler(() => currentUsageOf(store, project(), now)),

    getGetPlanComparisonMockHandler(() => comparePlans(call)),

    getProlongDemoMockHandler(() => {
      const { projectId, projectProductId, validTo } = call.body(prolongDemoBody);
      const tariff = projectProductId
        ? store.get('tariffs', projectProductId)
        : tariffsOf(store, projectId).findLast(({ isDemo }) => isDemo);
      if (tariff?.projectId !== projectId) throw notFound('The project has no such tariff.');
      if (!tariff.isDemo) throw conflict('not_a_demo', 'Only a demo can be prolonged.');
      if (dayOf(validTo) < dayOf(now)) {
        throw invalid({
          field: 'validTo',
          code: 'before_today',
          message: 'must not be before today',
        });
      }
      requireOrder({ ...tariff, validTo: stored(validTo) });
      setDates(call, tariff, { validTo: stored(validTo) });
    }),

    getAssignProductMockHandler(() => {
      const { projectId, productId, ...sent } = call.body(assignProductBody);
      const dates = { validFrom: stored(sent.validFrom), validTo: stored(sent.validTo) };
      const assignee = store.get('projects', projectId);
      const { type } = assignee;
      const product = store.find('products', productId);
      if (product?.projectType !== type) {
        throw invalid({ field: 'productId', message: `must be a product for ${type} projects` });
      }
      if (product.state === 'retired') throw conflict('product_retired', 'The product is retired.');
      if (Date.parse(dates.validFrom) < now.getTime() - CLOCK_TOLERANCE_MS) {
        throw invalid({
          field: 'validFrom',
          code: 'before_now',
          message: 'must not be before now',
        });
      }
      requireOrder(dates);
      keepPastTraffic(call, projectId);
      const tariff = store.insert('tariffs', (tariffId) => ({
        id: tariffId,
        productId,
        projectId,
        orderId: null,
        ...dates,
        isDemo: product.code.startsWith('demo_'),
        isFree: priceListOf(store, assignee).find(productId)?.price === 0,
        isManuallyAssigned: true,
      }));
      const { credits } = product;
      if (credits)
        store.insert('creditPackages', (packageId) => packageOf(packageId, tariff, credits));
    }),

    getUpdateTariffMockHandler(() => {
      const tariff = store.get('tariffs', id);
      const { validFrom, validTo } = call.body(updateTariffBody);
      const dates = {
        ...(validFrom && { validFrom: stored(validFrom) }),
        ...(validTo && { validTo: stored(validTo) }),
      };
      requireOrder({ ...tariff, ...dates });
      setDates(call, tariff, dates);
    }),

    getEndTariffMockHandler(() => {
      const tariff = store.get('tariffs', id);
      const validTo = now.toISOString();
      if (tariff.validTo && tariff.validTo <= validTo)
        throw conflict('tariff_ended', 'The tariff has already ended.');
      endTariff(call, tariff);
    }),
  ];
}
