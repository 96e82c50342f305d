import { grantCreditsBody } from '@/api/generated/zod/projects';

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
import { dailyUseOf, presentPackages } from '../outlook';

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
    getGetProjectWalletMockHandler(() => ({
      credits: wallet().balance / 1000,
      dailyUse: dailyUseOf(wallet(), now),
    })),

    getListProjectPackagesMockHandler(() => presentPackages(store, id, wallet())),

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
