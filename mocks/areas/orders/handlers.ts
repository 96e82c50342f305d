import type { Order } from '@/api/generated/model';
import {
  markPaymentAsPaidBody,
  setOrderSeenBody,
  updateInvoiceNoteBody,
} from '@/api/generated/zod/orders';
import { isOpen } from '@/lib/orders';

import type { Call } from '../../engine/call';
import { listRows, mapPage } from '../../engine/listing';
import {
  getCancelOrderMockHandler,
  getCountCustomerOrdersMockHandler,
  getGetOrderMockHandler,
  getListOrdersMockHandler,
  getListProjectOrdersMockHandler,
  getMarkPaymentAsPaidMockHandler,
  getSendOrderReminderMockHandler,
  getSetOrderSeenMockHandler,
  getUpdateInvoiceNoteMockHandler,
} from '../../generated/orders/orders.msw';
import { ordersOf, ordersOfCustomer } from '../projects/relations';
import { BANK_ACCOUNT } from './bank-account';
import { withProjectState } from './project-state';
import { remind } from './reminders';
import { cancelOrder, payOrder } from './settlement';

export function orderHandlers(call: Call) {
  const { store, id } = call;
  const list = (orders: readonly Order[]) =>
    mapPage(listRows(call, orders), (order) => withProjectState(store, order));

  return [
    getListOrdersMockHandler(() => list(store.all('orders'))),

    getGetOrderMockHandler(() => {
      const order = withProjectState(store, store.get('orders', id));
      return isOpen(order) ? { ...order, bankAccount: BANK_ACCOUNT } : order;
    }),

    getSendOrderReminderMockHandler(() => remind(call, id)),

    getCountCustomerOrdersMockHandler(() => {
      const customer = store.get('customers', Number(call.path('x')));
      return { count: ordersOfCustomer(store, customer.id).length };
    }),

    getListProjectOrdersMockHandler(() => list(ordersOf(store, store.get('projects', id).id))),

    getSetOrderSeenMockHandler(() => {
      store.update('orders', id, call.body(setOrderSeenBody));
    }),

    getUpdateInvoiceNoteMockHandler(() => {
      store.update('orders', id, call.body(updateInvoiceNoteBody));
    }),

    getCancelOrderMockHandler(() => cancelOrder(call, id)),

    getMarkPaymentAsPaidMockHandler(() => payOrder(call, call.body(markPaymentAsPaidBody))),
  ];
}
