import type { Click, Referral } from '@/api/generated/model';
import { getFunnelQueryParams } from '@/api/generated/zod/affiliates';

import type { Call } from '../../../engine/call';
import { indexBy } from '../../../engine/derived';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getGetFunnelMockHandler,
  getListClicksMockHandler,
  getListReferralsMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import { nameCustomer, ordersOfCustomer } from '../../projects/relations';
import { partnerOf } from '../commissions';
import { isSelfReferral, nameOfCustomer, namePartner } from '../references';

const conversionsByReferral = indexBy(
  (conversion: Records['conversions']) => conversion.referralId,
);

function presentClick(store: Store, { partnerId, referralId, ...click }: Records['clicks']): Click {
  return {
    ...click,
    partner: namePartner(store, partnerId),
    customer: nameCustomer(store, store.find('referrals', referralId)?.customerId),
  };
}

function presentReferral(store: Store, referral: Records['referrals']): Referral | undefined {
  const partner = partnerOf(store.all('partners'), referral);
  const [first] = ordersOfCustomer(store, referral.customerId)
    .flatMap(({ id, number, paidAt }) => (paidAt ? { id, number, paidAt } : []))
    .sort((a, b) => Date.parse(a.paidAt) - Date.parse(b.paidAt));
  return (
    partner && {
      id: referral.id,
      createdAt: store.get('customers', referral.customerId).createdAt,
      customer: nameOfCustomer(store, referral.customerId),
      partner: namePartner(store, partner.id),
      isSelfReferral: isSelfReferral(referral),
      firstOrder: first && { id: first.id, number: first.number },
      firstPaidAt: first?.paidAt,
    }
  );
}

export function trafficHandlers(call: Call) {
  const { store } = call;
  return [
    getListClicksMockHandler(() => {
      const rows = presentRows(store.all('clicks'), (click) => presentClick(store, click));
      return listRows(call, rows);
    }),

    getListReferralsMockHandler(() => {
      const rows = presentRows(
        store.all('referrals'),
        (row) => presentReferral(store, row) ?? [],
      ).flat();
      return listRows(call, rows, { madeAt: ({ createdAt }) => Date.parse(createdAt) });
    }),

    getGetFunnelMockHandler(() => {
      const { from, to, partnerId } = call.query(getFunnelQueryParams);
      const [start, end] = [from ? Date.parse(from) : -Infinity, to ? Date.parse(to) : Infinity];
      const clicks = store.all('clicks').filter((click) => {
        const time = Date.parse(click.createdAt);
        return (!partnerId || click.partnerId === partnerId) && time >= start && time <= end;
      });
      const referralIds = clicks.flatMap(({ referralId }) => referralId ?? []);
      const paying = referralIds.filter((id) =>
        conversionsByReferral(store.all('conversions'), id).some(
          ({ state }) => state !== 'rejected',
        ),
      );
      return { clicks: clicks.length, registrations: referralIds.length, paying: paying.length };
    }),
  ];
}
