import type { Order } from '@/api/generated/model';
import {
  createOrderBody,
  getOfferQueryParams,
  markPaymentAsPaidBody,
  movePaymentBody,
  recordPaymentBody,
  refundOrderBody,
  reissueInvoiceBody,
  setOrderSeenBody,
  updateInvoiceNoteBody,
  writeOffOrderBody,
} from '@/api/generated/zod/orders';
import { sumByCurrency } from '@/lib/money';
import { isOpen } from '@/lib/orders';

import type { Call } from '../../engine/call';
import { findRows, mapPage, sortedPage } from '../../engine/listing';
import {
  getCancelOrderMockHandler,
  getCountCustomerOrdersMockHandler,
  getCreateOrderMockHandler,
  getGetOfferMockHandler,
  getGetOrderMockHandler,
  getListOrdersMockHandler,
  getListProjectOrdersMockHandler,
  getMarkPaymentAsPaidMockHandler,
  getMovePaymentMockHandler,
  getRecordPaymentMockHandler,
  getRefundOrderMockHandler,
  getReissueInvoiceMockHandler,
  getSendOrderReminderMockHandler,
  getSetOrderSeenMockHandler,
  getUpdateInvoiceNoteMockHandler,
  getWriteOffOrderMockHandler,
} from '../../generated/orders/orders.msw';
import { ordersOf, ordersOfCustomer } from '../projects/relations';
import { movePayment } from '../transfers/matching';
import { refund, reissue } from './corrections';
import { presentOrder } from './presenting';
import { remind } from './reminders';
import { offerFor, sell } from './selling';
import { cancelOrder, payOrder, payPart, writeOff } from './settlement';
import { BANK_ACCOUNT } from './supplier';

/** Numbers follow ids, which are much quicker to compare than texts. */
const SORTS = { number: ({ id }: Order) => id };

export function orderHandlers(call: Call) {
  const { store, id } = call;
  function list(orders: readonly Order[]) {
    const rows = findRows(call, orders);
    const page = mapPage(sortedPage(call, rows, { sorts: SORTS }), (order) =>
      presentOrder(store, order),
    );
    return { ...page, sums: sumByCurrency(rows, ({ priceWithoutVat }) => priceWithoutVat) };
  }

  return [
    getListOrdersMockHandler(() => list(store.all('orders'))),

    getGetOrderMockHandler(() => {
      const order = presentOrder(store, store.get('orders', id));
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

    getGetOfferMockHandler(() => {
      const { projectId } = call.query(getOfferQueryParams);
      return offerFor(store, projectId ? store.get('projects', projectId) : undefined);
    }),

    getCreateOrderMockHandler(() => presentOrder(store, sell(call, call.body(createOrderBody)))),

    getRecordPaymentMockHandler(() => payPart(call, id, call.body(recordPaymentBody))),

    getWriteOffOrderMockHandler(() => writeOff(call, id, call.body(writeOffOrderBody).amount)),

    getMovePaymentMockHandler(() => movePayment(call, id, call.body(movePaymentBody))),

    getRefundOrderMockHandler(() => refund(call, id, call.body(refundOrderBody))),

    getReissueInvoiceMockHandler(() => reissue(call, id, call.body(reissueInvoiceBody))),
  ];
}
