import type { Faker } from '@faker-js/faker';

import type { CurrencyCode, Order, OrderLine, PaymentStatus } from '@/api/generated/model';
import { startOfDay } from '@/lib/dates';
import { addVat, CURRENCIES } from '@/lib/money';

import { addDays, DAY_MS } from '../billing/grants';
import { documentLink, invoiceNumber } from '../billing/numbering';
import type { Collections, Records } from '../records';
import { planPurchases, type Purchase } from './purchases';
import { createFaker } from './random';

const VAT_RATE = 21;
const DAYS_TO_PAY = 14;

type Sources = Pick<Collections, 'customers' | 'invoiceProfiles' | 'products' | 'projects'>;

interface Buyer {
  customer: Records['customers'];
  profile: Records['invoiceProfiles'];
}

export function seedOrders(count: number, now: Date, sources: Sources): Order[] {
  const faker = createFaker('orders');
  const customers = new Map(sources.customers.map((customer) => [customer.id, customer]));
  const profiles = new Map(sources.invoiceProfiles.map((profile) => [profile.id, profile]));

  const orders = planPurchases(faker, now, sources)
    .flatMap((purchase) => {
      const customer = customers.get(purchase.project.ownerId ?? 0);
      const profile = profiles.get(purchase.project.invoiceProfileId ?? 0);
      return customer && profile ? [{ purchase, buyer: { customer, profile } }] : [];
    })
    .sort((a, b) => a.purchase.time - b.purchase.time)
    .slice(-count)
    .map(({ purchase, buyer }, index) => writeOrder(faker, now, index + 1, purchase, buyer));
  issueInvoices(orders);
  return orders;
}

function decideOutcome(faker: Faker, now: Date, { time, method, status }: Purchase) {
  if (status) return { status, paidAt: null };

  const ageInDays = (now.getTime() - time) / DAY_MS;
  const daysToPayment = method === 'card' ? 0.001 : faker.number.float({ min: 0.5, max: 9 });
  const isNeverPaid = faker.datatype.boolean(method === 'card' ? 0.04 : 0.1);
  if (!isNeverPaid && daysToPayment < ageInDays) {
    return { status: 'done', paidAt: new Date(time + daysToPayment * DAY_MS).toISOString() };
  }
  if (ageInDays > 45) return { status: 'canceled', paidAt: null };
  return { status: method === 'card' ? 'new' : 'waiting-payment', paidAt: null };
}

function writeLine(
  faker: Faker,
  { product, type }: Purchase,
  currency: CurrencyCode,
  vatRate: number,
) {
  const crowns = type === 'request' ? faker.number.int({ min: 200, max: 9000 }) * 0.139 : 7500;
  const price =
    product?.prices[currency] ?? Math.round(crowns * (currency === 'EUR' ? 4 : 100)) / 100;
  const service =
    type === 'request'
      ? { productCode: 'overlimit', name: 'Požadavky nad limit' }
      : { productCode: 'custom', name: 'Integrace na míru' };
  return {
    ...(product
      ? { productCode: product.code, productId: product.id, name: product.name }
      : service),
    quantity: 1,
    vatRate,
    priceWithoutVat: price,
    priceWithVat: addVat(price, vatRate),
  } satisfies OrderLine;
}

const PAYMENT_STATUSES: Record<string, PaymentStatus> = {
  new: 'pending',
  'waiting-payment': 'pending',
  done: 'paid',
  canceled: 'canceled',
};

function writeOrder(faker: Faker, now: Date, id: number, purchase: Purchase, buyer: Buyer): Order {
  const { project, method, type, time } = purchase;
  const { customer } = buyer;
  const { id: _id, userId: _userId, ...billing } = buyer.profile;
  const reverseCharge = billing.country !== 'CZ' && Boolean(billing.dic);
  const currencyCode = billing.country === 'CZ' ? 'CZK' : 'EUR';
  const line = writeLine(faker, purchase, currencyCode, reverseCharge ? 0 : VAT_RATE);
  const { status, paidAt } = decideOutcome(faker, now, purchase);
  const createdAt = new Date(time).toISOString();
  const variableSymbol = `${createdAt.slice(0, 4)}${100_000 + id}`;
  const hasProforma = method === 'transfer' && status !== 'new';

  return {
    id,
    number: `OBJ-${100_000 + id}`,
    status,
    type,
    paymentMethod: method,
    seen: now.getTime() - time > faker.number.float({ min: 1, max: 3 }) * DAY_MS,
    lines: [line],
    currencyCode,
    ...CURRENCIES[currencyCode],
    priceWithoutVat: line.priceWithoutVat,
    priceWithVat: line.priceWithVat,
    reverseCharge,
    variableSymbol,
    createdAt,
    dueAt: hasProforma ? addDays(createdAt, DAYS_TO_PAY) : null,
    paidAt,
    invoiceNumber: null,
    invoiceLink: null,
    proformaNumber: hasProforma ? `ZF${variableSymbol}` : null,
    proformaLink: hasProforma ? documentLink('proforma', id) : null,
    note: faker.datatype.boolean(0.08) ? `Vaše objednávka č. ${faker.number.int(999)}` : '',
    customer: {
      id: customer.id,
      name: `${customer.firstname} ${customer.lastname}`,
      email: customer.email,
      phone: customer.phone,
    },
    project: { id: project.id, name: project.name, type: project.type, url: project.url },
    billing,
    payments: [
      {
        hash: faker.number.hex({ min: 2 ** 44, max: 2 ** 48 - 1 }),
        status: PAYMENT_STATUSES[status] ?? 'failed',
        method,
        amount: line.priceWithVat,
        createdAt,
        paidAt,
      },
    ],
  };
}

/** Numbers the invoices in the order in which they were paid. */
function issueInvoices(orders: Order[]) {
  const paid = orders
    .flatMap((order) => (order.paidAt ? [{ order, time: Date.parse(order.paidAt) }] : []))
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
