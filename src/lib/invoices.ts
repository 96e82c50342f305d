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

const amountsOf = <Code>(
  { currencyCode, currencySign, currencySignIsBefore }: Amounts<Code>,
  net: number,
  gross: Optional<number>,
) => ({
  currencyCode,
  currencySign,
  currencySignIsBefore,
  priceWithoutVat: net,
  vat: typeof gross === 'number' ? subtractMoney(gross, net) : undefined,
  priceWithVat: gross ?? undefined,
});

/** An order's current proforma and invoice. An undated invoice takes the payment's date. */
const currentDocumentsOf = (order: Billed<unknown, unknown, unknown>) =>
  (['proforma', 'invoice'] as const).flatMap((kind): Issued | [] => {
    const [number, link] = [order[`${kind}Number`], order[`${kind}Link`]];
    if (!number || !link) return [];
    const isInvoice = kind === 'invoice';
    const isCanceled = !isInvoice && order.status === 'canceled';
    const issuedAt =
      (isInvoice ? (order.invoiceIssuedAt ?? order.paidAt) : null) ?? order.createdAt;
    return {
      id: order.id * 2 + Number(isInvoice),
      kind,
      number,
      link,
      issuedAt,
      isCanceled,
      taxDate: (isInvoice ? (order.invoiceTaxDate ?? order.paidAt) : null) ?? issuedAt,
      dueAt: isInvoice || isCanceled ? undefined : order.dueAt,
      paidAt: order.paidAt,
    };
  });

/** All of an order's documents, as rows of the list of invoices. */
export function documentsOf<Code, Billing extends Party, Line>(order: Billed<Code, Billing, Line>) {
  const describe = (issued: Issued, content: Content<Billing, Line>) => ({
    order: { id: order.id, number: order.number },
    customer: order.customer && { id: order.customer.id, name: order.customer.name },
    company: content.billing?.name,
    ic: content.billing?.ic,
    billing: content.billing,
    lines: content.lines,
    reverseCharge: order.reverseCharge,
    // Node builds an object several times slower when a spread comes first.
    ...issued,
    ...amountsOf(order, content.priceWithoutVat, content.priceWithVat),
  });
  return [
    ...currentDocumentsOf(order).map((issued) => describe(issued, order)),
    ...(order.corrections ?? []).map((correction) => describe(correction, correction)),
  ];
}

/**
 * The sums of each kind in each currency, without canceled proformas. VAT is summed only if every
 * document has it.
 */
export function totalsOf<Code extends string>(
  documents: readonly (Amounts<Code> & { kind: Kind; isCanceled?: boolean })[],
) {
  const sums: { first: (typeof documents)[number]; count: number; net: number; gross: number }[] =
    [];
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
  const nameOf = ({ first }: (typeof sums)[number]) => `${first.kind} ${first.currencyCode}`;
  return sums
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))
    .map(({ first, count, net, gross }) => ({
      kind: first.kind,
      count,
      ...amountsOf(first, net / 100, Number.isNaN(gross) ? undefined : gross / 100),
    }));
}
