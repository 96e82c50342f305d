import type { Faker } from '@faker-js/faker';

import type { Order } from '@/api/generated/model';
import { DAY_MS, startOfDay } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import { staffNameOf } from '../../../engine/call';
import { createFaker } from '../../../engine/random';
import type { Collections, Records } from '../../../engine/records';
import { currencyOf, levelFor, priceAt } from '../../pricing/prices';
import { ADDRESS_PRICE } from '../../products/seed/products';
import { addDays } from '../../projects/grants';
import { LOYAL_PROJECTS } from '../../projects/seed/projects';
import { documentLink, invoiceNumber } from '../numbering';
import { composeOrder, itemOf, overlimitItem, partiesOf } from '../ordering';
import { payOneFromInbox, payOneInPart, refundOne } from './corrections';
import { planPurchases, type Purchase } from './purchases';

type Sources = Pick<
  Collections,
  | 'customers'
  | 'invoiceProfiles'
  | 'products'
  | 'priceLevels'
  | 'prices'
  | 'projects'
  | 'referrals'
  | 'staff'
>;

export function seedOrders(count: number, now: Date, sources: Sources): Order[] {
  const faker = createFaker('orders');
  const customers = new Map(sources.customers.map((customer) => [customer.id, customer]));
  const profiles = new Map(sources.invoiceProfiles.map((profile) => [profile.id, profile]));

  const partiesTo = (project: Records['projects']) => {
    const customer = customers.get(project.ownerId ?? 0);
    const profile = profiles.get(project.invoiceProfileId ?? 0);
    return customer && profile && partiesOf(project, customer, profile);
  };

  // Too many are planned, so some projects buy nothing after all. The others keep their whole history.
  const planned = planPurchases(faker, now, sources, partiesTo);
  const orders = planned
    .toSpliced(count / 2, planned.length - count)
    .sort((a, b) => a.time - b.time)
    .map((purchase, index) => writeOrder(faker, now, index + 1, purchase, sources));
  issueInvoices(orders);
  payOneInPart(orders);
  payOneFromInbox(orders, now);
  refundOne(orders, sources.referrals, now);
  confirmTransfers(orders, sources.staff);
  remindLatePayers(orders, now);
  return orders;
}

function decideOutcome(faker: Faker, now: Date, { parties, time, method, status }: Purchase) {
  if (status) return { status, paidAt: status === 'done' ? now.toISOString() : null };

  const ageInDays = (now.getTime() - time) / DAY_MS;
  const daysToPayment = method === 'card' ? 0.001 : faker.number.float({ min: 0.5, max: 9 });
  // Of the older transfers that came late, most have come by now.
  const isNeverPaid =
    faker.datatype.boolean(method === 'transfer' && ageInDays < 50 ? 0.25 : 0.03) &&
    parties.project.id > LOYAL_PROJECTS;
  if (!isNeverPaid && daysToPayment < ageInDays) {
    return { status: 'done', paidAt: new Date(time + daysToPayment * DAY_MS).toISOString() };
  }
  if (ageInDays > 50) return { status: 'canceled', paidAt: null };
  return { status: method === 'card' ? 'new' : 'waiting-payment', paidAt: null };
}

function chooseItem(
  faker: Faker,
  { product, type, time }: Purchase,
  level: Records['priceLevels'] | undefined,
  prices: Collections['prices'],
) {
  const crowns =
    type === 'request' ? faker.number.int({ min: 200, max: 9000 }) * ADDRESS_PRICE : 7500;
  if (product) return itemOf(product, priceAt(prices, level, product.id)?.price ?? 0);
  const price = Math.round(crowns * (level?.currencyCode === 'EUR' ? 4 : 100)) / 100;
  return type === 'request'
    ? overlimitItem({
        serviceCode: 'address',
        periodFrom: new Date(time - 30 * DAY_MS).toISOString(),
        periodTo: new Date(time).toISOString(),
        amount: price,
      })
    : { productCode: 'custom', name: 'Integrace na míru', priceWithoutVat: price };
}

function writeOrder(
  faker: Faker,
  now: Date,
  id: number,
  purchase: Purchase,
  { priceLevels, prices }: Sources,
): Order {
  const { parties, method, type, time } = purchase;
  const level = levelFor(priceLevels, parties.billing.country);
  const item = chooseItem(faker, purchase, level, prices);
  const { status, paidAt } = decideOutcome(faker, now, purchase);

  return composeOrder(id, {
    parties,
    type,
    method,
    items: [item],
    ...currencyOf(level),
    createdAt: new Date(time).toISOString(),
    status,
    paidAt,
    seen: now.getTime() - time > faker.number.float({ min: 1, max: 3 }) * DAY_MS,
    note: faker.datatype.boolean(0.08) ? `Vaše objednávka č. ${faker.number.int(999)}` : '',
    hash: BigInt(faker.number.int({ min: 2 ** 44, max: 2 ** 48 - 1 })).toString(16),
  });
}

/** Numbers the invoices in the order in which they were paid. */
function issueInvoices(orders: Order[]) {
  const paid = orders
    .filter(({ paidAt }) => paidAt)
    .map((order) => ({ order, time: Date.parse(order.paidAt ?? '') }))
    .sort((a, b) => a.time - b.time);

  let year = new Date(paid[0]?.time ?? 0).getUTCFullYear() - 1;
  let nextYearStart = 0;
  let sequence = 0;
  for (const { order, time } of paid) {
    while (time >= nextYearStart) {
      year += 1;
      nextYearStart = startOfDay(`${year + 1}-01-01`).getTime();
      sequence = 0;
    }
    sequence += 1;
    order.invoiceNumber = invoiceNumber(String(year), sequence);
    order.invoiceIssuedAt = order.paidAt;
    order.invoiceLink = documentLink('invoice', order.id);
  }
}

/** Paid transfers are confirmed by the billing account. Card payments need no confirmation. */
function confirmTransfers(orders: Order[], staff: Collections['staff']) {
  const confirmedBy = staffNameOf({ staff: staff.find(({ role }) => role === 'billing') });
  for (const { payments = [] } of orders) {
    for (const payment of payments)
      if (payment.method === 'transfer' && payment.status === 'paid')
        payment.confirmedBy = confirmedBy;
  }
}

const DAYS_TO_REMINDER = 7;

function remindLatePayers(orders: Order[], now: Date) {
  const yesterday = addDays(now.toISOString(), -1);
  for (const order of orders.filter(isOpen)) {
    const remindedAt = order.dueAt && addDays(order.dueAt, DAYS_TO_REMINDER);
    if (remindedAt && remindedAt < yesterday) order.remindedAt = remindedAt;
  }
}
