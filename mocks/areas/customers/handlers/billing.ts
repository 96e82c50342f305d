import type { Order } from '@/api/generated/model';
import { updateInvoiceProfileBody } from '@/api/generated/zod/customers';
import { findIdFaults } from '@/lib/company-ids';
import { dayOf } from '@/lib/dates';
import { CURRENCIES, sumMoney } from '@/lib/money';
import { isOpen, isOverdue } from '@/lib/orders';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import type { Records } from '../../../engine/records';
import { Store } from '../../../engine/store';
import { checkVersion, versionOf } from '../../../engine/versions';
import {
  getGetCustomerTotalsMockHandler,
  getGetInvoiceProfileMockHandler,
  getListInvoiceProfilesMockHandler,
  getListPaymentProfilesMockHandler,
  getUpdateInvoiceProfileMockHandler,
} from '../../../generated/customers/customers.msw';
import { incomeOf, owedOn } from '../../orders/balance';
import { isReverseCharge } from '../../orders/ordering';
import { ordersOfCustomer } from '../../projects/relations';
import { recordAction } from '../activity';

const profilesOf = (store: Store, customerId: number | undefined) =>
  store.all('invoiceProfiles').filter(({ userId }) => userId === customerId);

/** An open order has no invoice yet, so it gets the new billing details, unless its VAT would change. */
function updateOpenOrders(store: Store, { id, userId, ...billing }: Records['invoiceProfiles']) {
  for (const order of ordersOfCustomer(store, userId ?? 0).filter(isOpen)) {
    const isBilledToProfile = store.find('projects', order.project?.id)?.invoiceProfileId === id;
    if (isBilledToProfile && order.reverseCharge === isReverseCharge(billing))
      store.update('orders', order.id, { billing });
  }
}

function totalsOf(orders: readonly Order[]) {
  return [...new Set(orders.map(({ currencyCode }) => currencyCode))].sort().map((currencyCode) => {
    const inCurrency = orders.filter((order) => order.currencyCode === currencyCode);
    return {
      currencyCode,
      ...CURRENCIES[currencyCode],
      revenue: sumMoney(inCurrency.flatMap(incomeOf).map(({ amount }) => amount)),
      due: sumMoney(inCurrency.filter(isOpen).map(owedOn)),
    };
  });
}

export function billingHandlers(call: Call) {
  const { store, id, now } = call;
  const customerId = () => store.get('customers', id).id;

  return [
    getListInvoiceProfilesMockHandler(() => profilesOf(store, customerId())),

    getGetInvoiceProfileMockHandler(() => {
      const profile = store.get('invoiceProfiles', id);
      return { ...profile, version: versionOf(profile) };
    }),

    getUpdateInvoiceProfileMockHandler(() => {
      const input = checkVersion(
        call.body(updateInvoiceProfileBody),
        store.get('invoiceProfiles', id),
      );
      const details = { ic: null, dic: null, ...input };
      const faults = findIdFaults(details);
      if (faults.length > 0)
        throw invalid(
          ...faults.map((fault) => ({ ...fault, message: 'must be a valid Czech id' })),
        );

      const profile = store.update('invoiceProfiles', id, details);
      const { userId, name: company, ic, country } = profile;
      updateOpenOrders(store, profile);
      if (!userId) return;
      // A customer's company details come from their first invoice profile.
      if (profilesOf(store, userId)[0] === profile)
        store.update('customers', userId, { company, ic: ic ?? undefined, country });
      recordAction(call, userId, 'billing');
    }),

    getListPaymentProfilesMockHandler(() => {
      const owner = customerId();
      return store
        .all('paymentProfiles')
        .flatMap(({ customerId: holder, ...card }) => (holder === owner ? card : []));
    }),

    getGetCustomerTotalsMockHandler(() => {
      const orders = ordersOfCustomer(store, customerId());
      return {
        currencies: totalsOf(orders),
        overdueOrders: orders.filter((order) => isOverdue(order, dayOf(now))).length,
      };
    }),
  ];
}
