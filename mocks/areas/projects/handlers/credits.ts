import { grantCreditsBody } from '@/api/generated/zod/projects';
import { dayOf, shiftDay } from '@/lib/dates';
import { listDays } from '@/lib/day-range';

import { conflict, invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { paginate } from '../../../engine/listing';
import {
  getGetProjectWalletMockHandler,
  getGrantCreditsMockHandler,
  getListCreditLedgerMockHandler,
  getListProjectPackagesMockHandler,
} from '../../../generated/projects/projects.msw';
import { walletOf } from '../../statistics/traffic/wallet';
import { packagesOf } from '../relations';

const RATE_DAYS = 14;

const toCredits = (thousandths: Record<'bought' | 'granted' | 'used' | 'expired', number>) => ({
  bought: thousandths.bought / 1000,
  granted: thousandths.granted / 1000,
  used: thousandths.used / 1000,
  expired: thousandths.expired / 1000,
});

export function creditHandlers(call: Call) {
  const { store, id, now } = call;
  const wallet = () => walletOf(store, store.get('projects', id), now);

  return [
    getGetProjectWalletMockHandler(() => {
      const { balance, days } = wallet();
      const [from, to] = [
        shiftDay(dayOf(now), { days: -RATE_DAYS }),
        shiftDay(dayOf(now), { days: -1 }),
      ];
      // Days without usage, as when the credit ran out, would lower the average.
      const used = listDays({ from, to })
        .map((day) => days.get(day)?.used ?? 0)
        .filter(Boolean);
      const average = used.reduce((a, b) => a + b, 0) / Math.max(used.length, 1);
      return { credits: balance / 1000, dailyUse: Math.round(average) / 1000 };
    }),

    getListProjectPackagesMockHandler(() => {
      const { remaining } = wallet();
      return packagesOf(store, id).map(({ tariffId: _tariff, ...credits }) => ({
        ...credits,
        remaining: (remaining.get(credits.id) ?? credits.credits * 1000) / 1000,
      }));
    }),

    getListCreditLedgerMockHandler(() => {
      const sum = { bought: 0, granted: 0, used: 0, expired: 0 };
      const ledger = [...wallet().days]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([day, movements]) => {
          for (const kind of ['bought', 'granted', 'used', 'expired'] as const)
            sum[kind] += movements[kind];
          const balance = (sum.bought + sum.granted - sum.used - sum.expired) / 1000;
          return { day, ...toCredits(movements), balance };
        });
      return {
        ...paginate(ledger.toReversed(), call.paging),
        totals: toCredits(sum),
      };
    }),

    getGrantCreditsMockHandler(() => {
      const { credits, reason, validTo } = call.body(grantCreditsBody);
      if (store.get('projects', id).type !== 'api')
        throw conflict('not_an_api_project', 'Only API projects have credits.');
      if (validTo && new Date(validTo) <= now) {
        throw invalid({ field: 'validTo', code: 'before_today', message: 'must be in the future' });
      }
      store.insert('creditPackages', (packageId) => ({
        id: packageId,
        projectId: id,
        credits,
        reason,
        validFrom: now.toISOString(),
        validTo: validTo ? new Date(validTo).toISOString() : null,
      }));
    }),
  ];
}
