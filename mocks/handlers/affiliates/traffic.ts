import type { Click, ClickSort, Referral, ReferralSort } from '@/api/generated/model';
import {
  getFunnelQueryParams,
  listClicksQueryParams,
  listReferralsQueryParams,
} from '@/api/generated/zod/affiliates';

import { partnerOf } from '../../affiliates/commissions';
import { isSelfReferral, nameOfCustomer, namePartner } from '../../affiliates/records';
import type { Call } from '../../call';
import { indexBy } from '../../derived';
import {
  getGetFunnelMockHandler,
  getListClicksMockHandler,
  getListReferralsMockHandler,
} from '../../generated/affiliates/affiliates.msw';
import { byCreation, createListing, equals, isWithin, listingOver, timeOf } from '../../listing';
import type { Records } from '../../records';
import { nameCustomer, ordersOfCustomer } from '../../relations';
import type { Store } from '../../store';

const conversionsByReferral = indexBy(
  (conversion: Records['conversions']) => conversion.referralId,
);

function presentClick(store: Store, { partnerId, referralId, ...click }: Records['clicks']): Click {
  // A spread with more fields after it would give each row a hidden class of its own.
  return Object.assign(click, {
    partner: namePartner(store, partnerId),
    customer: nameCustomer(store, store.find('referrals', referralId)?.customerId),
  });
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

const clickRows = listingOver(['clicks', 'customers'], (store) =>
  store.all('clicks').map((click) => presentClick(store, click)),
);

const referralRows = listingOver(['referrals', 'customers', 'orders'], (store) =>
  store
    .all('referrals')
    .flatMap((referral) => presentReferral(store, referral) ?? [])
    .sort(byCreation),
);

const listClicks = createListing<Click, ClickSort>({
  searchIn: ({ partner, customer, landingPage, referrer }) => [
    partner.name,
    customer?.name,
    landingPage,
    referrer,
  ],
  sortBy: {
    createdAt: ({ createdAt }) => timeOf(createdAt),
    partner: ({ partner }) => partner.name,
  },
});

const listReferrals = createListing<Referral, ReferralSort>({
  searchIn: ({ partner, customer, firstOrder }) => [
    partner.name,
    customer.name,
    firstOrder?.number,
  ],
  sortBy: {
    createdAt: ({ createdAt }) => timeOf(createdAt),
    customer: ({ customer }) => customer.name,
    partner: ({ partner }) => partner.name,
  },
});

export function trafficHandlers(call: Call) {
  const { store } = call;
  return [
    getListClicksMockHandler(() => {
      const { filter = {}, ...query } = call.query(listClicksQueryParams);
      return listClicks(
        clickRows(store),
        query,
        (click) =>
          equals(filter.partnerId, click.partner.id) &&
          equals(filter.registered, Boolean(click.customer)) &&
          isWithin(click.createdAt, filter.createdFrom, filter.createdTo),
      );
    }),

    getListReferralsMockHandler(() => {
      const { filter = {}, ...query } = call.query(listReferralsQueryParams);
      return listReferrals(
        referralRows(store),
        query,
        (referral) =>
          equals(filter.partnerId, referral.partner.id) &&
          equals(filter.paying, Boolean(referral.firstOrder)) &&
          isWithin(referral.createdAt, filter.createdFrom, filter.createdTo),
      );
    }),

    getGetFunnelMockHandler(() => {
      const { from, to, partnerId } = call.query(getFunnelQueryParams);
      const clicks = store
        .all('clicks')
        .filter(
          (click) => equals(partnerId, click.partnerId) && isWithin(click.createdAt, from, to),
        );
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
