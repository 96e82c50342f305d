import type { Click, Conversion, Partner, Payout } from '@/api/generated/model';
import type { Currency } from '@/lib/money';

import type { Area } from '../../engine/area';
import { conversionHandlers } from './handlers/conversions';
import { partnerHandlers } from './handlers/partners';
import { payoutHandlers } from './handlers/payouts';
import { trafficHandlers } from './handlers/traffic';
import { seedCommissions } from './seed/commissions';
import { seedClicks, seedPartners } from './seed/partners';

declare module '../../engine/records' {
  interface Records {
    partners: Pick<Partner, 'id' | 'customerId' | 'code' | 'rate' | 'state' | 'createdAt'>;
    clicks: Omit<Click, 'partner' | 'customer'> & { partnerId: number; referralId?: number };
    conversions: Pick<
      Conversion,
      | 'id'
      | 'createdAt'
      | 'base'
      | 'rate'
      | 'commission'
      | 'currencyCode'
      | 'heldUntil'
      | 'state'
      | 'decidedAt'
      | 'decidedBy'
      | 'reason'
      | 'payoutId'
    > & { partnerId: number; referralId: number; orderId: number };
    payouts: Omit<Payout, 'partner' | 'isPartnerSuspended' | 'isBatched' | keyof Currency> & {
      partnerId: number;
      conversionIds: number[];
    };
  }
}

export const affiliates: Area = {
  tag: 'affiliates',
  handlers: [partnerHandlers, trafficHandlers, conversionHandlers, payoutHandlers],
  collections: {
    partners: { seed: ({ now, all }) => seedPartners(all('customers'), now), loggedAs: 'partner' },
    clicks: {
      seed: ({ now, all }) =>
        seedClicks(
          { customers: all('customers'), partners: all('partners'), referrals: all('referrals') },
          now,
        ),
    },
    conversions: {
      seed: (context) => seedCommissions(context).conversions,
      loggedAs: 'conversion',
    },
    payouts: { seed: (context) => seedCommissions(context).payouts, loggedAs: 'payout' },
  },
  // Payouts and conversions refer to each other, so fresh payouts would not fit saved conversions.
  migrate: (saved) => (saved.conversions ? { payouts: [], ...saved } : saved),
  logTargets: {
    'partners/{id}': 'partners',
    'conversions/{id}': 'conversions',
    'payout-requests/{id}': 'payouts',
  },
  refusedExamples: {
    404: [
      'getPartner',
      'setPartnerRate',
      'approvePartner',
      'suspendPartner',
      'getPayout',
      'approvePayout',
      'rejectPayout',
      'markPayoutAsPaid',
    ],
    409: ['approveConversion', 'rejectConversion'],
  },
};
