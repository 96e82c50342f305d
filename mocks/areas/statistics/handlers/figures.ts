import type { CurrencyCode, Order } from '@/api/generated/model';
import {
  getHourlyUsageQueryParams,
  getUsageChartQueryParams,
  listTopProjectsQueryParams,
} from '@/api/generated/zod/statistics';
import { dayOf, endOfDay, shiftDay, startOfDay } from '@/lib/dates';
import { type DayRange, listDays, presetRange, wholeDays } from '@/lib/day-range';
import { sumMoney } from '@/lib/money';
import { groupBy } from '@/lib/objects';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { derived } from '../../../engine/derived';
import { paginate } from '../../../engine/listing';
import {
  getGetHourlyUsageMockHandler,
  getGetProjectUsageGraphMockHandler,
  getGetSalesTilesMockHandler,
  getGetTrafficTilesMockHandler,
  getGetUsageChartMockHandler,
  getListTopProjectsMockHandler,
} from '../../../generated/statistics/statistics.msw';
import { incomeOf } from '../../orders/balance';
import { projectsWithTraffic } from '../traffic/demand';
import { hourAt, hoursIn, hoursOf } from '../traffic/hours';
import { trafficMeter } from '../traffic/served';

const LONGEST_RANGE_YEARS = 3;
const TREND_DAYS = 60;

const incomeEntries = derived((orders: readonly Order[]) =>
  orders.flatMap((order) =>
    incomeOf(order).map((entry) => ({ ...entry, currencyCode: order.currencyCode })),
  ),
);

function sumIncome(entries: ReturnType<typeof incomeEntries>) {
  const total = (code: CurrencyCode) =>
    sumMoney(entries.flatMap(({ amount, currencyCode }) => (currencyCode === code ? amount : [])));
  return { czk: total('CZK'), eur: total('EUR') };
}

export function figureHandlers(call: Call) {
  const { store, now } = call;
  const today = dayOf(now);
  const projects = projectsWithTraffic(store.all('projects'));
  const measureTraffic = trafficMeter(store, now);

  const byPeriod = <Value>(measure: (range: DayRange) => Value) => ({
    today: measure(presetRange('today', today)),
    yesterday: measure(presetRange('yesterday', today)),
    lastWeek: measure(presetRange('last_7_days', today)),
    lastMonth: measure(presetRange('last_30_days', today)),
  });

  function isIn(range: DayRange) {
    // Timestamps are stored as ISO strings in UTC, so they compare as text.
    const [from, to] = [startOfDay(range.from).toISOString(), endOfDay(range.to).toISOString()];
    return (instant: string | null | undefined) => from <= (instant ?? '') && (instant ?? '') <= to;
  }

  function countOrdersIn(range: DayRange) {
    const isInRange = isIn(range);
    return store.all('orders').filter(({ createdAt }) => isInRange(createdAt)).length;
  }

  function incomeIn(range: DayRange) {
    const isInRange = isIn(range);
    return sumIncome(incomeEntries(store.all('orders')).filter(({ at }) => isInRange(at)));
  }

  function salesByDay() {
    const range = wholeDays(TREND_DAYS, today);
    const isInRange = isIn(range);
    const orders = groupBy(
      store.all('orders').filter(({ createdAt }) => isInRange(createdAt)),
      ({ createdAt }) => hourAt(Date.parse(createdAt)).day,
    );
    const entries = groupBy(
      incomeEntries(store.all('orders')).filter(({ at }) => isInRange(at)),
      ({ at }) => hourAt(Date.parse(at ?? '')).day,
    );
    return listDays(range).map((day) => ({
      orders: orders.get(day)?.length ?? 0,
      income: sumIncome(entries.get(day) ?? []),
    }));
  }

  function requestedDays() {
    const query = call.query(getUsageChartQueryParams);
    const range = { from: dayOf(query.from), to: dayOf(query.to) };
    if (range.from > range.to) throw invalid({ field: 'from', message: 'must not be after to' });
    if (range.from < shiftDay(range.to, { years: -LONGEST_RANGE_YEARS })) {
      throw invalid({
        field: 'from',
        code: 'range_too_long',
        message: 'must be within three years of to',
      });
    }
    return listDays(range);
  }

  return [
    getGetTrafficTilesMockHandler(() => ({
      requests: byPeriod((range) => measureTraffic(projects, hoursIn(range)).requests),
      credits: byPeriod((range) => measureTraffic(projects, hoursIn(range)).credits),
    })),

    getGetSalesTilesMockHandler(() => ({
      orders: byPeriod(countOrdersIn),
      income: byPeriod(incomeIn),
      days: salesByDay(),
    })),

    getListTopProjectsMockHandler(() => {
      const query = call.query(listTopProjectsQueryParams);
      const hours = hoursIn(presetRange('last_30_days', today));
      const ranking = projects
        .filter(({ type }) => type === query.type)
        .map((project) => {
          const { requests, credits } = measureTraffic([project], hours);
          return { id: project.id, name: project.name, count: requests, credits };
        })
        .sort((a, b) => b.credits - a.credits || b.count - a.count);
      return paginate(ranking, call.paging);
    }),

    getGetHourlyUsageMockHandler(() => {
      const hours = hoursOf(call.query(getHourlyUsageQueryParams).date);
      const traffic = hours.map((hour) => measureTraffic(projects, [hour]));
      return {
        hours: hours.map(({ ofDay }) => ofDay),
        requests: traffic.map(({ requests }) => requests),
        credits: traffic.map(({ credits }) => credits),
      };
    }),

    getGetUsageChartMockHandler(() => {
      const days = requestedDays();
      const traffic = days.map((day) => measureTraffic(projects, hoursOf(day)));
      return {
        labels: days,
        datasets: [
          { label: 'Requests', data: traffic.map(({ requests }) => requests) },
          { label: 'Credits', data: traffic.map(({ credits }) => credits) },
        ],
      };
    }),

    getGetProjectUsageGraphMockHandler(() => {
      const project = store.get('projects', Number(call.path('projectId')));
      return Object.fromEntries(
        requestedDays().map((day) => [
          startOfDay(day).getTime(),
          measureTraffic([project], hoursOf(day)).requests,
        ]),
      );
    }),
  ];
}
