import { assignProductBody, prolongDemoBody, updateTariffBody } from '@/api/generated/zod/projects';
import { dayOf } from '@/lib/dates';
import { CURRENCIES } from '@/lib/money';

import { DAY_MS, packageOf } from '../../billing/grants';
import type { Call } from '../../call';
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
} from '../../generated/projects/projects.msw';
import {
  currentUsageOf,
  overlimitPricesOf,
  periodsOf,
  planOf,
  projectCurrency,
  usageIn,
} from '../../projects/plans';
import type { Records } from '../../records';
import { conflict, invalid, notFound } from '../../refusal';
import { packagesOf, tariffsOf } from '../../relations';
import type { Store } from '../../store';

type Tariff = Records['tariffs'];
type Dates = Partial<Record<'validFrom' | 'validTo', string>>;

/** The console sends whole minutes, and its clock may be a little behind. */
const CLOCK_TOLERANCE_MS = 5 * 60_000;
const COMPARED_PERIODS = 3;

/** Stored timestamps all have one form, so they compare as text. */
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

/** A tariff's credits last as long as it does. */
function setDates(store: Store, tariff: Tariff, dates: Dates) {
  store.update('tariffs', tariff.id, dates);
  const credits = packagesOf(store, tariff.projectId).find(
    ({ tariffId }) => tariffId === tariff.id,
  );
  if (credits) store.update('creditPackages', credits.id, dates);
}

function comparePlans({ store, id, now }: Call) {
  const project = store.get('projects', id);
  const currency = projectCurrency(store, project);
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
      .map((period) => ({ ...period, used: usageIn(project, period, now) })),
    plans: store
      .all('products')
      .flatMap(({ id: productId, name, billingPeriod, prices, limits, overlimitPrices }) =>
        billingPeriod && limits && overlimitPrices
          ? {
              productId,
              name,
              billingPeriod,
              limits,
              price: prices[currency],
              overlimitPrices: overlimitPrices[currency],
            }
          : [],
      ),
    currentProductId: planOf(store, project, now)?.product.id,
    ...CURRENCIES[currency],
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
      const currencyCode = projectCurrency(store, project());
      return [
        {
          planName: product.name,
          validFrom,
          validTo,
          currentPeriodValidFrom: period.from,
          currentPeriodValidTo: period.to,
          price: product.prices[currencyCode],
          currencyCode,
          ...CURRENCIES[currencyCode],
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
      const tariff = store.get('tariffs', projectProductId);
      if (tariff.projectId !== projectId) throw notFound('The project has no such tariff.');
      if (!tariff.isDemo) throw conflict('not_a_demo', 'Only a demo can be prolonged.');
      if (dayOf(validTo) < dayOf(now)) {
        throw invalid({
          field: 'validTo',
          code: 'before_today',
          message: 'must not be before today',
        });
      }
      requireOrder({ ...tariff, validTo: stored(validTo) });
      setDates(store, tariff, { validTo: stored(validTo) });
    }),

    getAssignProductMockHandler(() => {
      const { projectId, productId, ...sent } = call.body(assignProductBody);
      const dates = { validFrom: stored(sent.validFrom), validTo: stored(sent.validTo) };
      const { type } = store.get('projects', projectId);
      const product = store.find('products', productId);
      if (product?.projectType !== type) {
        throw invalid({ field: 'productId', message: `must be a product for ${type} projects` });
      }
      if (Date.parse(dates.validFrom) < now.getTime() - CLOCK_TOLERANCE_MS) {
        throw invalid({
          field: 'validFrom',
          code: 'before_now',
          message: 'must not be before now',
        });
      }
      requireOrder(dates);
      const tariff = store.insert('tariffs', (tariffId) => ({
        id: tariffId,
        productId,
        projectId,
        orderId: null,
        ...dates,
        isDemo: product.code.startsWith('demo_'),
        isFree: product.prices.CZK === 0,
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
      setDates(store, tariff, dates);
    }),

    getEndTariffMockHandler(() => {
      const tariff = store.get('tariffs', id);
      const validTo = now.toISOString();
      if (tariff.validTo && tariff.validTo <= validTo)
        throw conflict('tariff_ended', 'The tariff has already ended.');
      const hasBegun = (tariff.validFrom ?? '') <= validTo;
      setDates(store, tariff, hasBegun ? { validTo } : { validFrom: validTo, validTo });
    }),
  ];
}
