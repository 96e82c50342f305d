import {
  type Balance,
  type ConversionState,
  CurrencyCode,
  type Partner,
  type PartnerState,
} from '@/api/generated/model';
import { setPartnerRateBody } from '@/api/generated/zod/affiliates';
import { CURRENCIES, sumMoney } from '@/lib/money';

import { requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { indexBy } from '../../../engine/derived';
import { listRows, presentRows } from '../../../engine/listing';
import type { Collections, Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getApprovePartnerMockHandler,
  getGetPartnerMockHandler,
  getListPartnersMockHandler,
  getSetPartnerRateMockHandler,
  getSuspendPartnerMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import { fullNameOf } from '../../projects/relations';
import { WEBSITE } from '../seed/partners';

const clicksByPartner = indexBy((click: Records['clicks']) => click.partnerId);
const conversionsByPartner = indexBy((conversion: Records['conversions']) => conversion.partnerId);
const referralsByReferrer = indexBy((referral: Records['referrals']) => referral.referrerId);

const balancesOf = (conversions: Collections['conversions']): Balance[] =>
  Object.values(CurrencyCode).flatMap((currencyCode) => {
    const inCurrency = conversions.filter((conversion) => conversion.currencyCode === currencyCode);
    const sum = (wanted: ConversionState) =>
      sumMoney(
        inCurrency.filter(({ state }) => state === wanted).map(({ commission }) => commission),
      );
    if (inCurrency.length === 0) return [];
    return {
      currencyCode,
      ...CURRENCIES[currencyCode],
      held: sum('pending'),
      available: sum('approved'),
      inPayout: sum('in-payout'),
      paid: sum('paid'),
    };
  });

function present(store: Store, partner: Records['partners']): Partner {
  const customer = store.get('customers', partner.customerId);
  const conversions = conversionsByPartner(store.all('conversions'), partner.id).filter(
    ({ state }) => state !== 'rejected',
  );
  return {
    ...partner,
    name: fullNameOf(customer),
    email: customer.email,
    link: `${WEBSITE}/?ref=${partner.code}`,
    clicks: clicksByPartner(store.all('clicks'), partner.id).length,
    registrations: referralsByReferrer(store.all('referrals'), partner.customerId).length,
    conversions: conversions.length,
    balances: balancesOf(conversions),
  };
}

export function partnerHandlers(call: Call) {
  const { store, id } = call;

  function move(from: PartnerState[], state: PartnerState) {
    requireState(store.get('partners', id), from);
    store.update('partners', id, { state });
  }

  return [
    getListPartnersMockHandler(() => {
      const rows = presentRows(store.all('partners'), (partner) => present(store, partner));
      return listRows(call, rows);
    }),

    getGetPartnerMockHandler(() => present(store, store.get('partners', id))),

    getSetPartnerRateMockHandler(() => {
      store.update('partners', id, call.body(setPartnerRateBody));
    }),

    getApprovePartnerMockHandler(() => move(['pending', 'suspended'], 'active')),
    getSuspendPartnerMockHandler(() => move(['pending', 'active'], 'suspended')),
  ];
}
