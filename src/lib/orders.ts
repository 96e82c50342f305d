import { type Day, DAY_MS, dayOf, instantOf } from './dates';
import { subtractMoney } from './money';

interface Payable {
  status: string;
  dueAt?: string | null;
}

export const isOpen = ({ status }: Payable) => status === 'new' || status === 'waiting-payment';

/** An order may be paid all through its due day. */
export const isOverdue = (order: Payable, today: Day) =>
  isOpen(order) && typeof order.dueAt === 'string' && dayOf(order.dueAt) < today;

/** Zero for an order that is not overdue. */
export const daysLate = (order: Payable, today: Day) =>
  order.dueAt && isOverdue(order, today)
    ? Math.round((Date.parse(today) - Date.parse(dayOf(order.dueAt))) / DAY_MS)
    : 0;

interface Sums {
  priceWithVat?: number;
  paidAmount?: number;
  refundedAmount?: number;
}

/** A server that takes part payments says how much of an order is paid. */
export const takesParts = ({ paidAmount }: Sums) => typeof paidAmount === 'number';

export const isPartlyPaid = (order: Payable & Sums) => isOpen(order) && Boolean(order.paidAmount);

/** What an open order still needs. */
export const remainingOn = ({ priceWithVat, paidAmount = 0 }: Sums) =>
  typeof priceWithVat === 'number' ? subtractMoney(priceWithVat, paidAmount) : undefined;

/** A top-up counts as a part too, so that it cannot close an order that has lost a payment meanwhile. */
export const isTopUp = (order: Payable & Sums, difference: number) =>
  isPartlyPaid(order) && difference === 0;

/** A refund returns only money that was both invoiced and paid. */
export const refundableOn = ({ priceWithVat = 0, paidAmount = 0, refundedAmount = 0 }: Sums) =>
  subtractMoney(Math.min(priceWithVat, paidAmount), refundedAmount);

/** Why paying this order gives the customer nothing that they can use. */
export const projectFaultOf = ({ projectState }: { projectState?: string }) =>
  projectState === 'archived' || projectState === 'deleted'
    ? (`project_${projectState}` as const)
    : undefined;

export const numberOf = (order: { id: number; number?: string }) => order.number ?? `#${order.id}`;

export const variableSymbolOf = (order: {
  variableSymbol?: string;
  proformaNumber?: string | null;
}) => order.variableSymbol ?? order.proformaNumber?.replace(/\D/g, '');

/** The payment that "mark as paid" confirms: the pending one, or else the last attempt. */
export const paymentToConfirm = <Payment extends { status: string }>({
  payments,
}: {
  payments?: Payment[];
}) => payments?.findLast(({ status }) => status === 'pending') ?? payments?.at(-1);

/**
 * The hash for `markPaymentAsPaid`: from a payment, or else the order's only `hash` or `…Hash`
 * field.
 */
export function paymentHashOf(order: { payments?: { status: string; hash: string }[] }) {
  const fields: [string, unknown][] = Object.entries(order);
  const [own, another] = fields.filter(([name]) => /^hash$|Hash$/.test(name));
  const hash = paymentToConfirm(order)?.hash ?? (another ? undefined : own?.[1]);
  return typeof hash === 'string' && hash ? hash : undefined;
}

/** A server that lists no payments has nowhere to keep a payment's day, amount or reference. */
export const keepsPayments = ({ payments }: { payments?: unknown }) => payments !== undefined;

/** Staff enter only a day. Use noon, which falls on the same day in UTC. */
export function paymentTime(order: { createdAt: string }, day: Day, now: Date) {
  const guess = day === dayOf(now) ? now : instantOf(`${day} 12:00`);
  return new Date(Math.max(guess.getTime(), Date.parse(order.createdAt)));
}

/** A document's number may hold a slash, which in an archive would make a folder. */
export const pdfName = (number: string) => `fa_${number.replace(/[^\p{L}\d_-]/gu, '-')}.pdf`;

/** A server that does not send `seen` has no unseen orders. */
export const isUnseen = ({ seen }: { seen?: boolean }) => seen === false;

/** How long a proforma gives to pay. */
export const DAYS_TO_PAY = 14;
