import type { Order } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { orderHandlers } from './handlers';
import { seedOrders } from './seed/orders';

declare module '../../engine/records' {
  interface Records {
    orders: Order;
  }
}

const COUNTS = { default: 1500, empty: 0, large: 200_000 };

export const orders: Area = {
  tag: 'orders',
  handlers: [orderHandlers],
  collections: {
    orders: {
      seed: ({ dataset, now, all }) =>
        seedOrders(COUNTS[dataset], now, {
          customers: all('customers'),
          invoiceProfiles: all('invoiceProfiles'),
          products: all('products'),
          priceLevels: all('priceLevels'),
          prices: all('prices'),
          projects: all('projects'),
          referrals: all('referrals'),
          staff: all('staff'),
        }),
      loggedAs: 'order',
    },
  },
  logTargets: { orderId: 'orders' },
  refusedExamples: {
    409: [
      'sendOrderReminder',
      'cancelOrder',
      'markPaymentAsPaid',
      'recordPayment',
      'writeOffOrder',
      'movePayment',
    ],
    422: ['createOrder'],
  },
};
