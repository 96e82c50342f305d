import type { Order, OrderFilter, OrderSort } from '@/api/generated/model';
import {
  listOrdersQueryParams,
  listProjectOrdersQueryParams,
  markPaymentAsPaidBody,
  setOrderSeenBody,
  updateInvoiceNoteBody,
} from '@/api/generated/zod/orders';
import { dayOf, startOfDay } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import { BANK_ACCOUNT } from '../billing/bank-account';
import { remind } from '../billing/reminders';
import { cancelOrder, payOrder } from '../billing/settlement';
import type { Call } from '../call';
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
} from '../generated/orders/orders.msw';
import { createListing, equals, isWithin, timeOf } from '../listing';
import { ordersOfCustomer } from '../relations';

const listOrders = createListing<Order, OrderSort>({
  searchIn: (order) => [
    order.number,
    order.invoiceNumber,
    order.proformaNumber,
    order.variableSymbol,
    order.payments?.find(({ bankReference }) => bankReference)?.bankReference,
    order.customer?.name,
    order.customer?.email,
    order.customer?.phone,
    order.billing?.name,
    order.billing?.ic,
    order.project?.name,
    order.project?.url,
  ],
  sortBy: {
    number: (order) => order.id,
    createdAt: (order) => timeOf(order.createdAt),
    customer: (order) => order.customer?.name,
    project: (order) => order.project?.name,
    priceWithoutVat: (order) => order.priceWithoutVat,
    paymentMethod: (order) => order.paymentMethod,
    variableSymbol: (order) => (order.variableSymbol ? Number(order.variableSymbol) : null),
    dueAt: (order) => timeOf(order.dueAt),
    paidAt: (order) => timeOf(order.paidAt),
    status: (order) => order.status,
  },
});

// What takes a look beyond the order itself is done only for a filter that was sent.
const passes = (order: Order, startOfToday: string, filter: OrderFilter) =>
  equals<string>(filter.status, order.status) &&
  equals(filter.paymentMethod, order.paymentMethod) &&
  equals(filter.currencyCode, order.currencyCode) &&
  equals(filter.type, order.type) &&
  equals(filter.seen, order.seen) &&
  (filter.overdue === undefined ||
    filter.overdue === (isOpen(order) && (order.dueAt ?? startOfToday) < startOfToday)) &&
  (filter.customerId === undefined || filter.customerId === order.customer?.id) &&
  (filter.projectId === undefined || filter.projectId === order.project?.id) &&
  isWithin(order.createdAt, filter.createdFrom, filter.createdTo) &&
  isWithin(order.dueAt, filter.dueFrom, filter.dueTo) &&
  isWithin(order.paidAt, filter.paidFrom, filter.paidTo);

export function orderHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListOrdersMockHandler(() => {
      const { filter, ...query } = call.query(listOrdersQueryParams);
      const startOfToday = startOfDay(dayOf(call.now)).toISOString();
      return listOrders(
        store.all('orders'),
        query,
        (order) => !filter || passes(order, startOfToday, filter),
      );
    }),

    getGetOrderMockHandler(() => {
      const order = store.get('orders', id);
      return isOpen(order) ? { ...order, bankAccount: BANK_ACCOUNT } : order;
    }),

    getSendOrderReminderMockHandler(() => remind(call, id)),

    getCountCustomerOrdersMockHandler(() => {
      const customer = store.get('customers', Number(call.path('x')));
      return { count: ordersOfCustomer(store, customer.id).length };
    }),

    getListProjectOrdersMockHandler(() => {
      const project = store.get('projects', id);
      const query = call.query(listProjectOrdersQueryParams);
      return listOrders(store.all('orders'), query, (order) => order.project?.id === project.id);
    }),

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
