import { type Currency, subtractMoney, toMinorUnits } from './money';

type Optional<Value> = Value | null | undefined;

interface Amounts<Code> extends Currency {
  currencyCode: Code;
  priceWithoutVat: number;
  priceWithVat?: number;
}

/** What is printed on a document. */
interface Content<Billing, Line> {
  billing?: Billing;
  lines?: Line[];
  priceWithoutVat: number;
  priceWithVat?: number;
}

interface Issued {
  id: number;
  kind: Kind;
  number: string;
  link: string;
  issuedAt: string;
  taxDate: string;
  dueAt?: Optional<string>;
  paidAt?: Optional<string>;
  isCanceled?: boolean;
  corrects?: string;
  reason?: string;
}

interface Party {
  name: string;
  ic?: Optional<string>;
}

interface Billed<Code, Billing, Line> extends Amounts<Code>, Content<Billing, Line> {
  id: number;
  status?: string;
  number?: string;
  createdAt: string;
  dueAt?: Optional<string>;
  paidAt?: Optional<string>;
  reverseCharge?: boolean;
  invoiceIssuedAt?: Optional<string>;
  invoiceTaxDate?: string;
  invoiceNumber?: Optional<string>;
  invoiceLink?: Optional<string>;
  proformaNumber?: Optional<string>;
  proformaLink?: Optional<string>;
  customer?: { id: number; name: string };
  corrections?: (Issued & Content<Billing, Line>)[];
}

type Kind = 'invoice' | 'proforma' | 'credit-note';

const vatOf = (net: number, gross: Optional<number>) =>
  typeof gross === 'number' ? subtractMoney(gross, net) : undefined;

type AnyOrder = Billed<unknown, unknown, unknown>;

function proformaOf(order: AnyOrder): Issued | undefined {
  const { proformaNumber: number, proformaLink: link, createdAt, paidAt } = order;
  if (!number || !link) return undefined;
  const isCanceled = order.status === 'canceled';
  const dueAt = isCanceled ? undefined : order.dueAt;
  return {
    id: order.id * 2,
    kind: 'proforma',
    number,
    link,
    issuedAt: createdAt,
    isCanceled,
    taxDate: createdAt,
    dueAt,
    paidAt,
  };
}

/** An undated invoice takes the payment's date. */
function invoiceOf(order: AnyOrder): Issued | undefined {
  const { invoiceNumber: number, invoiceLink: link, paidAt } = order;
  if (!number || !link) return undefined;
  const issuedAt = order.invoiceIssuedAt ?? paidAt ?? order.createdAt;
  const taxDate = order.invoiceTaxDate ?? paidAt ?? issuedAt;
  return {
    id: order.id * 2 + 1,
    kind: 'invoice',
    number,
    link,
    issuedAt,
    isCanceled: false,
    taxDate,
    paidAt,
  };
}

/** All of an order's documents, as rows of the list of invoices. */
export function documentsOf<Code, Billing extends Party, Line>(order: Billed<Code, Billing, Line>) {
  const reference = { id: order.id, number: order.number };
  const customer = order.customer && { id: order.customer.id, name: order.customer.name };
  // Each field is named, because spreads are slow for the sandbox's 200,000 orders.
  const describe = (
    issued: Issued,
    { billing, lines, priceWithoutVat, priceWithVat }: Content<Billing, Line>,
  ) => ({
    id: issued.id,
    kind: issued.kind,
    number: issued.number,
    link: issued.link,
    issuedAt: issued.issuedAt,
    taxDate: issued.taxDate,
    dueAt: issued.dueAt,
    paidAt: issued.paidAt,
    isCanceled: issued.isCanceled,
    corrects: issued.corrects,
    reason: issued.reason,
    order: reference,
    customer,
    company: billing?.name,
    ic: billing?.ic,
    billing,
    lines,
    reverseCharge: order.reverseCharge,
    currencyCode: order.currencyCode,
    currencySign: order.currencySign,
    currencySignIsBefore: order.currencySignIsBefore,
    priceWithoutVat,
    vat: vatOf(priceWithoutVat, priceWithVat),
    priceWithVat: priceWithVat ?? undefined,
  });
  return [proformaOf(order), invoiceOf(order)]
    .filter((issued) => issued !== undefined)
    .map((issued) => describe(issued, order))
    .concat(order.corrections?.map((correction) => describe(correction, correction)) ?? []);
}

type Summed<Code> = Amounts<Code> & { kind: Kind; isCanceled?: boolean };

/** The amounts are in minor units. `gross` is NaN once a document lacks it. */
interface Sum<Code> {
  first: Summed<Code>;
  count: number;
  net: number;
  gross: number;
}

function toTotal<Code>({ first, count, net, gross }: Sum<Code>) {
  const { kind, currencyCode, currencySign, currencySignIsBefore } = first;
  const priceWithoutVat = net / 100;
  const priceWithVat = Number.isNaN(gross) ? undefined : gross / 100;
  const amounts = { priceWithoutVat, vat: vatOf(priceWithoutVat, priceWithVat), priceWithVat };
  return { kind, count, currencyCode, currencySign, currencySignIsBefore, ...amounts };
}

/**
 * The sums of each kind in each currency, without canceled proformas. VAT is summed only if every
 * document has it.
 */
export function totalsOf<Code extends string>(documents: readonly Summed<Code>[]) {
  const sums: Sum<Code>[] = [];
  for (const document of documents) {
    if (document.isCanceled) continue;
    let sum = sums.find(
      ({ first }) => first.kind === document.kind && first.currencyCode === document.currencyCode,
    );
    if (!sum) sums.push((sum = { first: document, count: 0, net: 0, gross: 0 }));
    sum.count += 1;
    sum.net += toMinorUnits(document.priceWithoutVat);
    sum.gross += toMinorUnits(document.priceWithVat ?? NaN);
  }
  const nameOf = ({ first }: Sum<Code>) => `${first.kind} ${first.currencyCode}`;
  return sums.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)).map(toTotal);
}
