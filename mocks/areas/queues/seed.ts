import { DAY_MS } from '@/lib/dates';
import { CURRENCIES, toMinorUnits } from '@/lib/money';

import { createFaker } from '../../engine/random';
import type { Collections, Records } from '../../engine/records';
import { Store } from '../../engine/store';
import { currencyOf, levelFor, priceAt } from '../pricing/prices';
import { ADDRESS_PRICE } from '../products/seed/products';
import { addDays } from '../projects/grants';
import { periodsOf, usageIn } from '../projects/plans';
import { projectsWithTraffic, SERVICE_SHARES } from '../statistics/traffic/demand';

type Sources = Pick<
  Collections,
  'projects' | 'products' | 'priceLevels' | 'prices' | 'tariffs' | 'invoiceProfiles' | 'orders'
>;

const OVERLIMIT_DAYS = 31;

/** The latest paid orders for requests over a limit, as the overlimits that they billed. */
const billedOverlimits = (orders: Collections['orders'], before: string) =>
  orders
    .filter(
      ({ type, status, currencyCode }) =>
        type === 'request' && status === 'done' && currencyCode === 'CZK',
    )
    .filter(({ createdAt }) => createdAt < before)
    .slice(-4)
    .map(({ id, number, project, createdAt, priceWithoutVat: amount }) => ({
      projectId: project?.id ?? 0,
      periodFrom: addDays(createdAt, -30),
      periodTo: createdAt,
      serviceCode: 'address',
      limit: 2000,
      used: 2000 + Math.round(amount / ADDRESS_PRICE),
      amount,
      currencyCode: 'CZK' as const,
      state: 'billed' as const,
      order: { id, number },
    }));

/** The usage above the plan's limits, in the periods that ended in the last month. */
export function seedOverlimits(sources: Sources, now: Date): Records['overlimits'][] {
  const projects = new Map(
    projectsWithTraffic(sources.projects).map((project) => [project.id, project]),
  );
  const store = new Store(sources);
  const countries = new Map(sources.invoiceProfiles.map(({ id, country }) => [id, country]));
  const since = addDays(now.toISOString(), -OVERLIMIT_DAYS);

  const overlimits = sources.tariffs.flatMap((tariff) => {
    const project = projects.get(tariff.projectId);
    const limits = project && sources.products.find(({ id }) => id === tariff.productId)?.limits;
    if (!project || !limits) return [];
    const level = levelFor(sources.priceLevels, countries.get(project.invoiceProfileId ?? 0));
    const { currencyCode } = currencyOf(level);
    const overlimitPrices = priceAt(sources.prices, level, tariff.productId)?.overlimitPrices;

    return periodsOf(tariff, now)
      .filter(({ to }) => to > since && to <= now.toISOString())
      .flatMap((period) =>
        Object.entries(usageIn(store, project, period, now)).map(([serviceCode, used]) => {
          const limit = limits[serviceCode] ?? used;
          const amount = toMinorUnits((used - limit) * (overlimitPrices?.[serviceCode] ?? 0)) / 100;
          const { from: periodFrom, to: periodTo } = period;
          return {
            projectId: project.id,
            periodFrom,
            periodTo,
            serviceCode,
            limit,
            used,
            amount,
            currencyCode,
          };
        }),
      );
  });

  return [...billedOverlimits(sources.orders, since), ...overlimits]
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => Date.parse(a.periodTo) - Date.parse(b.periodTo))
    .map((overlimit, index) => ({
      id: index + 1,
      ...CURRENCIES[overlimit.currencyCode],
      ...(index % 15 === 2
        ? { state: 'waived', waiveReason: 'První překročení, domluveno po telefonu' }
        : { state: 'open' }),
      ...overlimit,
    }));
}

const FAILURE = 'The address registry did not answer.';

const CANCELED_JOB = 9;

/** The starts of the last four jobs, from now: two are running and two are waiting. */
const START_IN_DAYS = [-0.02, -0.005, 0.2, 0.5];

export function seedOfflineJobs(
  projects: Collections['projects'],
  now: Date,
): Records['offlineJobs'][] {
  const faker = createFaker('offlineJobs');
  const owners = projects
    .filter(({ type, created }) => type === 'db' && created < addDays(now.toISOString(), -30))
    .slice(0, 30);

  return owners.map(({ id: projectId }, index) => {
    const startIn = START_IN_DAYS[index - owners.length + START_IN_DAYS.length];
    const createdAt = addDays(now.toISOString(), startIn ? -0.1 + index / 1000 : index - 30);
    const rows = faker.number.int({ min: startIn ? 40_000 : 800, max: 95_000 });
    const hasFailed = !startIn && index % 6 === 1;
    return {
      id: index + 1,
      projectId,
      fileName: faker.helpers.arrayElement([
        'zakaznici.csv',
        'odběratelé.xlsx',
        'newsletter.csv',
        'crm-export.xlsx',
      ]),
      services: faker.helpers.arrayElements(Object.keys(SERVICE_SHARES), { min: 1, max: 2 }),
      rows,
      createdAt,
      startsAt: startIn ? addDays(now.toISOString(), startIn) : createdAt,
      stopped: hasFailed
        ? { state: 'failed', processedRows: Math.floor(rows / 3), failure: FAILURE }
        : index === CANCELED_JOB
          ? { state: 'canceled', processedRows: 0 }
          : null,
    };
  });
}

export function seedAbTests(projects: Collections['projects'], now: Date): Records['abTests'][] {
  const faker = createFaker('abTests');
  const forms = [
    ['Košík', '/kosik'],
    ['Registrace', '/registrace'],
    ['Poptávka', '/kontakt'],
  ] as const;
  const states = ['finished', 'paused', 'running', 'draft'] as const;

  return projects
    .filter(({ type, created }) => type === 'web' && created < addDays(now.toISOString(), -60))
    .slice(0, 14)
    .map(({ id: projectId, url = '' }, index) => {
      const [name, path] = faker.helpers.arrayElement(forms);
      const state = states[index % states.length] ?? 'draft';
      const ageInDays = 58 - index * 4;
      const createdAt = addDays(now.toISOString(), -ageInDays);
      return {
        id: index + 1,
        projectId,
        name,
        formUrl: url + path,
        state,
        createdAt,
        ranForMs: state === 'finished' || state === 'paused' ? (ageInDays / 2) * DAY_MS : 0,
        runningSince: state === 'running' ? createdAt : null,
      };
    });
}
