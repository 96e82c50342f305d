import { type Day, dayOf } from './dates';

interface Payable {
  status: string;
  dueAt?: string | null;
}

export const isOpen = ({ status }: Payable) => status === 'new' || status === 'waiting-payment';

/** An order may be paid all through its due day. */
export const isOverdue = (order: Payable, today: Day) =>
  isOpen(order) && typeof order.dueAt === 'string' && dayOf(order.dueAt) < today;
