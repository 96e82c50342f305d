import type {
  BillingDetails,
  CurrencyCode,
  Order,
  OrderLine,
  OrderType,
  PaymentMethod,
  PaymentStatus,
} from '@/api/generated/model';
import { formatDate } from '@/lib/format';
import { addVat, CURRENCIES, type Currency, sumMoney } from '@/lib/money';
import { DAYS_TO_PAY } from '@/lib/orders';

import { conflict } from '../../../contract/refusal';
import { randomHex } from '../../engine/bytes';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { addDays } from '../projects/grants';
import { fullNameOf, referTo } from '../projects/relations';
import { documentLink } from './numbering';

const VAT_RATE = 21;

const PAYMENT_STATUSES: Record<string, PaymentStatus> = {
  new: 'pending',
  'waiting-payment': 'pending',
  done: 'paid',
  canceled: 'canceled',
};

type Item = OrderLine & { priceWithoutVat: number };

interface Sale extends Partial<Currency> {
  type: OrderType;
  items: Item[];
  currencyCode: CurrencyCode;
}

interface Draft extends Sale, Pick<Order, 'status' | 'createdAt' | 'paidAt' | 'seen'> {
  note: string;
  parties: Parties;
  method: PaymentMethod;
  hash: string;
}

export const isReverseCharge = ({ country, dic }: BillingDetails) =>
  country !== 'CZ' && Boolean(dic);

export const vatRateOf = (billing: BillingDetails | undefined) =>
  billing && isReverseCharge(billing) ? 0 : VAT_RATE;

export const newHash = () => randomHex(6);

export const orderCustomerOf = (customer: Records['customers']) => ({
  id: customer.id,
  name: fullNameOf(customer),
  email: customer.email,
  phone: customer.phone,
});

export const itemOf = (product: Records['products'], priceWithoutVat: number): Item => ({
  productCode: product.code,
  productId: product.id,
  name: product.name,
  priceWithoutVat,
});

const SERVICE_NAMES: Partial<Record<string, string>> = {
  address: 'adresy',
  company: 'firmy',
  email: 'e-maily',
  name: 'jména',
  phone: 'telefony',
};

export const overlimitItem = ({
  serviceCode,
  periodFrom,
  periodTo,
  amount,
}: Pick<Records['overlimits'], 'serviceCode' | 'periodFrom' | 'periodTo' | 'amount'>): Item => ({
  productCode: 'overlimit',
  name: `Požadavky nad limit: ${SERVICE_NAMES[serviceCode] ?? serviceCode}, ${formatDate(periodFrom)} – ${formatDate(periodTo)}`,
  priceWithoutVat: amount,
});

/** An order's customer, project and billing details. */
export const partiesOf = (
  project: Records['projects'],
  customer: Records['customers'],
  { id: _id, userId: _userId, ...billing }: Records['invoiceProfiles'],
) => ({ customer: orderCustomerOf(customer), project: referTo(project), billing });

export type Parties = ReturnType<typeof partiesOf>;

/** Builds an order, for the seed and for `issueProforma`. */
export function composeOrder(id: number, draft: Draft): Order {
  const { parties, method, items, hash, status, createdAt, paidAt, currencyCode } = draft;
  const { customer, project, billing } = parties;
  const reverseCharge = isReverseCharge(billing);
  const vatRate = vatRateOf(billing);
  const lines = items.map((item) => ({
    quantity: 1,
    vatRate,
    priceWithVat: addVat(item.priceWithoutVat, vatRate),
    ...item,
  }));
  const priceWithVat = sumMoney(lines.map((line) => line.priceWithVat));
  const variableSymbol = `${createdAt.slice(0, 4)}${100_000 + id}`;
  const hasProforma = method === 'transfer' && status !== 'new';

  return {
    id,
    number: `OBJ-${100_000 + id}`,
    type: draft.type,
    status,
    createdAt,
    paidAt,
    seen: draft.seen,
    note: draft.note,
    currencyCode,
    currencySign: draft.currencySign ?? CURRENCIES[currencyCode].currencySign,
    currencySignIsBefore:
      draft.currencySignIsBefore ?? CURRENCIES[currencyCode].currencySignIsBefore,
    paymentMethod: method,
    lines,
    priceWithoutVat: sumMoney(lines.map((line) => line.priceWithoutVat)),
    priceWithVat,
    reverseCharge,
    variableSymbol,
    dueAt: hasProforma ? addDays(createdAt, DAYS_TO_PAY) : null,
    invoiceNumber: null,
    invoiceLink: null,
    proformaNumber: hasProforma ? `ZF${variableSymbol}` : null,
    proformaLink: hasProforma ? documentLink('proforma', id) : null,
    customer,
    project,
    billing,
    payments: [
      {
        hash,
        status: PAYMENT_STATUSES[status] ?? 'failed',
        method,
        amount: priceWithVat,
        createdAt,
        paidAt,
      },
    ],
  };
}

export function partiesTo(store: Store, project: Records['projects']) {
  const customer = store.find('customers', project.ownerId);
  const profile = store.find('invoiceProfiles', project.invoiceProfileId);
  if (!customer || !profile)
    throw conflict('project_not_billable', 'The project needs an owner and an invoice profile.');
  return partiesOf(project, customer, profile);
}

/** Creates an order with a proforma, for the project's owner to pay by bank transfer. */
export function issueProforma({ store, now }: Call, sale: Sale & { project: Records['projects'] }) {
  return store.insert('orders', (id) =>
    composeOrder(id, {
      ...sale,
      parties: partiesTo(store, sale.project),
      method: 'transfer',
      status: 'waiting-payment',
      createdAt: now.toISOString(),
      paidAt: null,
      seen: false,
      note: '',
      hash: newHash(),
    }),
  );
}
