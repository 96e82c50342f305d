// An issued invoice never changes. It is corrected by a credit note, and may be replaced.
import type { Correction, Order } from '@/api/generated/model';
import { subtractMoney, sumMoney, toMinorUnits } from '@/lib/money';

import type { Call } from '../../engine/call';
import type { Store } from '../../engine/store';
import { grossOf } from './balance';
import { correctionLink, nextNumber } from './numbering';

/** Above the ids that the list of invoices derives from the orders' own. */
export const FIRST_CORRECTION_ID = 1_000_000_000;

function addCorrection(store: Store, orderId: number, document: Omit<Correction, 'id' | 'link'>) {
  const count = store.all('orders').reduce((sum, one) => sum + (one.corrections?.length ?? 0), 0);
  const { corrections = [] } = store.get('orders', orderId);
  const link = correctionLink(orderId, corrections.length + 1);
  const correction = { ...document, id: FIRST_CORRECTION_ID + count, link };
  store.update('orders', orderId, { corrections: [...corrections, correction] });
  return correction;
}

/** The base of a part of the invoice. The last part takes what rounding has left. */
function netOf(order: Order, gross: number) {
  const earlier = (order.corrections ?? []).filter(
    ({ corrects }) => corrects === order.invoiceNumber,
  );
  const left = (field: 'priceWithVat' | 'priceWithoutVat') =>
    sumMoney([order[field] ?? order.priceWithoutVat, ...earlier.map((note) => note[field])]);
  const share = toMinorUnits(gross) / toMinorUnits(left('priceWithVat'));
  return Math.round(toMinorUnits(left('priceWithoutVat')) * share) / 100;
}

const negated = (amount = 0) => subtractMoney(0, amount);

/** The credit note for this much of the order's invoice, with VAT. */
export function creditNoteFor(order: Order, gross: number, reason: string, issuedAt: string) {
  const net = netOf(order, gross);
  const part = {
    productCode: 'refund',
    name: `Částečné vrácení k faktuře ${order.invoiceNumber ?? ''}`,
    quantity: 1,
    vatRate: order.lines[0]?.vatRate,
    priceWithoutVat: net,
    priceWithVat: gross,
  };
  return {
    kind: 'credit-note' as const,
    issuedAt,
    taxDate: issuedAt,
    billing: order.billing,
    lines: (gross === grossOf(order) ? order.lines : [part]).map((line) => ({
      ...line,
      priceWithoutVat: negated(line.priceWithoutVat),
      priceWithVat: negated(line.priceWithVat),
    })),
    priceWithoutVat: negated(net),
    priceWithVat: negated(gross),
    corrects: order.invoiceNumber ?? undefined,
    reason,
  };
}

export const issueCreditNote = (
  { store, now }: Call,
  order: Order,
  gross: number,
  reason: string,
) =>
  addCorrection(store, order.id, {
    ...creditNoteFor(order, gross, reason, now.toISOString()),
    number: nextNumber('credit-note', store.all('orders'), now),
  });

/** Keeps the invoice as it was issued, and credits all of it. The order is left without one. */
export function cancelInvoice(call: Call, order: Order, reason: string) {
  const { billing, lines, priceWithoutVat, paymentMethod, note, createdAt } = order;
  addCorrection(call.store, order.id, {
    kind: 'invoice',
    number: order.invoiceNumber ?? '',
    issuedAt: order.invoiceIssuedAt ?? createdAt,
    taxDate: order.invoiceTaxDate ?? order.paidAt ?? createdAt,
    priceWithVat: grossOf(order),
    ...{ billing, lines, priceWithoutVat, paymentMethod, note },
  });
  issueCreditNote(call, order, grossOf(order), reason);
  return call.store.update('orders', order.id, {
    invoiceNumber: null,
    invoiceLink: null,
    invoiceIssuedAt: null,
    invoiceTaxDate: undefined,
  });
}
