import { type Currency, subtractMoney, toMinorUnits } from './money';

type Optional<Value> = Value | null | undefined;

interface Amounts<Code> extends Currency {
  currencyCode: Code;
  priceWithoutVat: number;
  priceWithVat?: number;
}

interface Billed<Code> extends Amounts<Code> {
  id: number;
  number?: string;
  status: string;
  createdAt: string;
  dueAt?: Optional<string>;
  paidAt?: Optional<string>;
  invoiceIssuedAt?: Optional<string>;
  invoiceNumber?: Optional<string>;
  invoiceLink?: Optional<string>;
  proformaNumber?: Optional<string>;
  proformaLink?: Optional<string>;
  customer?: { id: number; name: string };
  billing?: { name: string; ic?: Optional<string> };
}

type Kind = 'invoice' | 'proforma';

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

/** An order's issued proforma and invoice. An undated invoice takes the payment's date. */
export const documentsOf = <Code>(order: Billed<Code>) =>
  (['proforma', 'invoice'] as const).flatMap((kind) => {
    const [number, link] = [order[`${kind}Number`], order[`${kind}Link`]];
    if (!number || !link) return [];
    const isInvoice = kind === 'invoice';
    const isCanceled = !isInvoice && order.status === 'canceled';
    return {
      id: order.id * 2 + Number(isInvoice),
      kind,
      number,
      link,
      issuedAt: (isInvoice ? (order.invoiceIssuedAt ?? order.paidAt) : null) ?? order.createdAt,
      dueAt: isInvoice || isCanceled ? undefined : order.dueAt,
      paidAt: order.paidAt,
      isCanceled,
      order: { id: order.id, number: order.number },
      customer: order.customer && { id: order.customer.id, name: order.customer.name },
      company: order.billing?.name,
      ic: order.billing?.ic,
      ...amountsOf(order, order.priceWithoutVat, order.priceWithVat),
    };
  });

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
